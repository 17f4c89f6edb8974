import { audit, type Audit, type Trust, type UncheckedRecord } from '@rollbook/record';
import { SHIPPED_STRATEGIES } from '@rollbook/tables';

export const auditRecord = ({ record, trust }: { record: UncheckedRecord; trust: Trust }): Audit =>
  audit(record, trust, SHIPPED_STRATEGIES);
