import { indexGroups, type Groups } from "@cc/core";
import * as z from "zod";

/** The number of exchangeable samples among the rows. */
export function countSamples(rows: number, episodes: Groups | undefined): number {
  return episodes ? episodes.sizes.length : rows;
}

export function saveEpisodes(episodes: Groups | undefined): { episodes?: number[] } {
  return episodes ? { episodes: Array.from(episodes.index) } : {};
}

export const savedEpisodesSchema = z
  .array(z.int())
  .transform((ids) => indexGroups(ids, "episodes"))
  .optional();
