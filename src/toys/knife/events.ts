/** Why a stroke changed nothing. */
export type CutRejection = 'missed' | 'too-thin' | 'too-many' | 'busy';

/** The events of a toy that has a knife. */
export interface KnifeEvents {
  cut: { pieces: number; removed: number[]; added: number[] };
  'cut-rejected': { reason: CutRejection };
}
