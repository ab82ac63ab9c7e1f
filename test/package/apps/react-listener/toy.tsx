import type { ReactElement } from 'react';
import 'jelly-elements/react';

export function Toy({ paused, onCut }: { paused: boolean; onCut: (pieces: number) => void }): ReactElement {
  return (
    <jelly-study
      clock="manual"
      quality="low"
      controls="none"
      tool="knife"
      paused={paused}
      slow-motion={!paused}
      firmness={0.7}
      messages='{"alt": "A melon"}'
      onjelly-cut={({ detail }) => onCut(detail.pieces)}
    />
  );
}
