import { useState, type ReactElement } from 'react';
import { t } from '../../ui/words.js';
import { chooseLanguage, LANGUAGE, LANGUAGES } from './language.js';

/** As its own speakers write it, so that they can find it from any other. */
function nameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function LanguagePicker(): ReactElement {
  const [failed, setFailed] = useState(false);
  return (
    <>
      <select
        aria-label={t('Language')}
        value={LANGUAGE}
        onChange={({ target }) => void chooseLanguage(target.value).catch(() => setFailed(true))}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {nameOf(language)}
          </option>
        ))}
      </select>
      {failed && (
        <span role="alert" className="problem">
          {t('Changing the language needs the server.')}
        </span>
      )}
    </>
  );
}
