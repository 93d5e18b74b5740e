import type { Matrix, MatrixLike, Random } from "@cc/core";
import { convolutionalNetwork } from "@cc/models";
import { loadChoice } from "@cc/report";
import { drawStreetScene, streetSize, type Scene } from "@cc/wireless";
import { simulationDefaults } from "./settings.js";

/** A source of camera frames. The guarantee needs them independent, with all randomness from the generator given. */
export interface SceneSimulator {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  drawScene(random: Random): Scene;
}

/** Scenes to learn from, one in each row: `images` has three values for each pixel, and `masks` one. */
export interface TrainingScenes {
  readonly images: Matrix;
  readonly masks: Matrix;
  readonly width: number;
  readonly height: number;
}

export interface FittedSegmenter {
  /** Scenes × pixels, larger where the user is more likely. Each scene must be scored on its own. */
  scores(images: Matrix): MatrixLike | Promise<MatrixLike>;
  /** What it ran on, for the report. */
  readonly backend?: string;
}

/** A model that finds the user in a frame. */
export interface Segmenter {
  readonly name: string;
  fit(scenes: TrainingScenes, options: { readonly seed: number }): FittedSegmenter | Promise<FittedSegmenter>;
}

/** The built-in simulator, or a researcher's own. */
export function loadSceneSimulator(given: string): Promise<SceneSimulator> {
  const street = { name: simulationDefaults.simulator, ...streetSize, drawScene: drawStreetScene };
  const builtIn = new Map([[street.name, (): SceneSimulator => street]]);
  return loadChoice(given, { option: "simulator", builtIn, required: ["drawScene"] });
}

/** The built-in network, or a researcher's own segmenter. */
export function loadSegmenter(given: string, steps: number): Promise<Segmenter> {
  const builtIn = new Map([[simulationDefaults.model, () => networkSegmenter(steps)]]);
  return loadChoice(given, { option: "model", builtIn, required: ["fit"] });
}

/** Each pixel's probability, from the 7 × 7 pixels around it and its place in the frame. */
function networkSegmenter(steps: number): Segmenter {
  return {
    name: simulationDefaults.model,
    async fit({ images, masks, width, height }, { seed }) {
      const shape = { grid: { height, width, channels: 3 }, window: { height: 7, width: 7 }, position: true };
      const network = await convolutionalNetwork({ ...shape, steps }).fit({ inputs: images, targets: masks }, { seed });
      return {
        backend: network.backend,
        scores(inputs) {
          const logits = network.outputs(inputs);
          return { ...logits, data: logits.data.map((logit) => 1 / (1 + Math.exp(-logit))) };
        },
      };
    },
  };
}
