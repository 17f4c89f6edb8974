import { createHash, timingSafeEqual } from 'node:crypto';
import { Controller, Get, Header, Headers, Inject, UnauthorizedException } from '@nestjs/common';
import { ReadModels } from '@rollbook/read-models';
import { prometheusContentType } from 'prom-client';
import type { Settings } from '../settings.js';
import { SETTINGS } from '../tokens.js';
import { Connections } from '../limits/connections.js';
import { Metrics } from './metrics.js';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

@Controller('metrics')
export class MetricsController {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly metrics: Metrics,
    private readonly readModels: ReadModels,
    private readonly connections: Connections,
  ) {}

  @Get()
  @Header('content-type', prometheusContentType)
  async scrape(@Headers('authorization') authorization = ''): Promise<string> {
    const { metricsToken } = this.settings;
    if (
      metricsToken !== undefined &&
      !timingSafeEqual(digest(authorization), digest(`Bearer ${metricsToken}`))
    )
      throw new UnauthorizedException('Send the metrics token as "Authorization: Bearer TOKEN".');
    this.metrics.connections.set(this.connections.open);
    await Promise.all(
      this.readModels.projectors.map(async (projector) => {
        // The other figures matter most when the store is down.
        const lag = await projector.lagSeconds().catch(() => NaN);
        this.metrics.projectionLag.set({ projection: projector.projection.name }, lag);
      }),
    );
    return this.metrics.registry.metrics();
  }
}
