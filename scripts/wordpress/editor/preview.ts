import type { ReactElement } from 'react';
import { BLOCK, type BlockAttributes } from './attributes.ts';
import { showToy } from './live-toy.ts';
import { apiFetch, components, Fragment, h, useEffect, useRef, useState } from './wordpress.ts';

/** How long typing must pause before the server is asked again. */
const PAUSE_MILLISECONDS = 200;

interface PreviewProps extends BlockAttributes {
  /** Otherwise the toy takes no input, so that a click or a key goes to the block. */
  readonly isPlaying: boolean;
}

/** Asks the server for the markup that readers will get. `failure` says why the latest did not come. */
function useMarkup({ tag, options }: BlockAttributes): { markup: string; failure?: string } {
  const [answer, setAnswer] = useState({ markup: '' });
  useEffect(() => {
    const request = new AbortController();
    const ask = async (): Promise<void> => {
      try {
        const { rendered } = await apiFetch<{ rendered: string }>({
          path: `/wp/v2/block-renderer/${BLOCK}?context=edit`,
          method: 'POST',
          data: { attributes: { tag, options } },
          signal: request.signal,
        });
        setAnswer({ markup: rendered });
      } catch (error) {
        const failure = `The preview could not be updated. ${(error as Error).message}`;
        if (!request.signal.aborted) setAnswer(({ markup }) => ({ markup, failure }));
      }
    };
    const timer = setTimeout(() => void ask(), PAUSE_MILLISECONDS);
    return (): void => {
      clearTimeout(timer);
      request.abort();
    };
  }, [tag, options]);
  return answer;
}

export function Preview({ tag, options, isPlaying }: PreviewProps): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  const { markup, failure } = useMarkup({ tag, options });
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => setRefusal(undefined), [tag, options.variant, options.src, options.text]);
  useEffect(() => {
    container.current!.addEventListener('jelly-error', ({ detail }): void => {
      if (detail.reason === 'bad-source') setRefusal(detail.message);
    });
  }, []);
  useEffect(() => {
    const node = container.current!;
    node.inert = !isPlaying;
    // Nothing done in play is saved, so a fresh toy follows it.
    return (): void => {
      if (isPlaying) node.replaceChildren();
    };
  }, [isPlaying]);
  useEffect(() => showToy(container.current!, markup), [markup, isPlaying]);

  const problem = failure ?? refusal;
  return h(
    Fragment,
    null,
    problem && h(components.Notice, { status: 'warning', isDismissible: false }, problem),
    // The editor's own language is its user's. The server names any language but English on the toy.
    h('div', { ref: container, className: 'jelly-preview', lang: 'en' }),
  );
}
