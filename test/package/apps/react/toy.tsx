import { type ReactElement, useEffect, useRef } from 'react';
import type { JellyStudy } from 'jelly-elements';
import 'jelly-elements/react';

export function Toy({ paused, onCut }: { paused: boolean; onCut: (pieces: number) => void }): ReactElement {
  const study = useRef<JellyStudy>(null);
  useEffect(() => {
    const listening = new AbortController();
    study.current?.addEventListener('jelly-cut', ({ detail }) => onCut(detail.pieces), { signal: listening.signal });
    return (): void => listening.abort();
  }, [onCut]);
  return (
    <jelly-study
      ref={study}
      clock="manual"
      quality="low"
      controls="none"
      tool="knife"
      paused={paused}
      slow-motion={!paused}
      firmness={0.7}
      messages='{"alt": "A melon"}'
    />
  );
}
