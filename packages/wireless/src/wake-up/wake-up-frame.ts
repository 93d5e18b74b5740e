import type { Random } from "@cc/core";
import { eventCusum, firstCrossing } from "./change-detector.js";
import { drawSensedEvents, eventRates, type SensedEvents } from "./event-sensor.js";
import {
  drawImpulseChannel,
  RakeReceiver,
  receiveImpulses,
  type ImpulseChannel,
  type RadioConditions,
} from "./impulse-radio.js";
import { firstPilotStep, firstSpikeStep, wakeUpLayout } from "./wake-up-layout.js";
import { radioOnStep, wakeUpCorrelations } from "./wake-up-receiver.js";

const { classes, pixels, frameSteps } = wakeUpLayout;

/** The two networks of the link. Each takes a row for each step. */
export interface EventCodec {
  encode(events: Float32Array): Float32Array;
  /** Each class's score, −ln p. */
  decode(received: Float32Array): Float64Array;
}

/** What the receiver made of a frame, under one sensing threshold and one wake-up threshold. */
export interface Reception<Scores = Float64Array> {
  /** The steps for which the main radio was on. */
  readonly energy: number;
  /** Each class's score, −ln p, or null if the main radio never came on. */
  readonly scores: Scores | null;
}

/** What follows from one step of triggering, whatever the wake-up threshold. */
export interface Transmission {
  /** The step in which the sensor triggered, or Infinity. */
  readonly trigger: number;
  readonly spikes: Float32Array;
  /** What each antenna received. */
  readonly samples: readonly Float32Array[];
  readonly correlations: Float64Array;
  /** The scores that a main radio gets if it is on for the pilots. */
  readonly scores: Float64Array;
  /**
   * A wake-up threshold of −Infinity is a main radio that is always on. A radio that is on when the pilots start is
   * taken to find them, so a false alarm costs energy only.
   */
  receive(wakeUp: number): Reception;
}

/** A radio that is on, but has no pilots or no spikes to go by, finds every class as likely as any other. */
const UNINFORMED = new Float64Array(classes).fill(Math.log(classes));

/**
 * One frame of a neuromorphic link with a wake-up radio: its events, gains and noise, which can be replayed under any
 * thresholds. Thresholds that trigger in the same step share one run of the channel and the networks.
 *
 * @example new WakeUpFrame(codec, { snrDb: 10 }, random).transmit(2).receive(0.4) // { energy, scores }
 */
export class WakeUpFrame {
  readonly classes: number = classes;
  readonly label: number;
  readonly sensed: SensedEvents;
  /** The change detector's statistic in each step. */
  readonly cusum: Float64Array;
  readonly #codec: EventCodec;
  readonly #channel: ImpulseChannel;
  readonly #transmissions = new Map<number, Transmission>();

  constructor(codec: EventCodec, conditions: RadioConditions, random: Random) {
    this.#codec = codec;
    this.sensed = drawSensedEvents(random);
    this.label = this.sensed.label;
    this.cusum = eventCusum(this.sensed.events, pixels, eventRates);
    this.#channel = drawImpulseChannel(conditions, random);
  }

  /** What is sent under a sensing threshold, and what arrives. */
  transmit(sensing: number): Transmission {
    const trigger = firstCrossing(this.cusum, sensing);
    const known = this.#transmissions.get(trigger);
    if (known) return known;
    const spikes = this.#codec.encode(eventsToSend(this.sensed, trigger));
    const samples = receiveImpulses(this.#channel, trigger, spikes);
    const scores =
      spikes.length > 0
        ? this.#codec.decode(new RakeReceiver(samples, trigger, this.#channel.noiseVariance).read())
        : UNINFORMED;
    const correlations = wakeUpCorrelations(samples);
    const receive = (wakeUp: number): Reception => {
      const on = wakeUp === -Infinity ? 0 : radioOnStep(firstCrossing(correlations, wakeUp));
      if (on >= frameSteps) return { energy: 0, scores: null };
      return { energy: frameSteps - on, scores: on <= firstPilotStep(trigger) ? scores : UNINFORMED };
    };
    const transmission = { trigger, spikes, samples, correlations, scores, receive };
    this.#transmissions.set(trigger, transmission);
    return transmission;
  }
}

/** The encoder starts at the trigger, and its spikes queue behind the pilots. Those that the frame cannot hold are lost. */
function eventsToSend({ events }: SensedEvents, trigger: number): Float32Array {
  const steps = frameSteps - firstSpikeStep(trigger);
  return steps > 0 ? events.subarray(trigger * pixels, (trigger + steps) * pixels) : new Float32Array(0);
}

/** A frame to learn from, with the linear map from its spikes to the decoder, and that map's transpose. */
export interface WakeUpExample {
  readonly events: Float32Array;
  readonly label: number;
  readonly channel: { send(spikes: Float32Array): Float32Array; sendBack(slopes: Float32Array): Float32Array };
}

/** The sensing thresholds of training are spread evenly from 0 to this. */
const HIGHEST_SENSING = 4;

/** Draws a frame in which something is sent and the main radio is on. `sendBack` answers to the last `send`. */
export function drawWakeUpExample(conditions: RadioConditions, random: Random): WakeUpExample {
  for (;;) {
    const sensed = drawSensedEvents(random);
    const trigger = firstCrossing(eventCusum(sensed.events, pixels, eventRates), HIGHEST_SENSING * random.uniform());
    const events = eventsToSend(sensed, trigger);
    if (events.length === 0) continue;
    const channel = drawImpulseChannel(conditions, random);
    let rake: RakeReceiver;
    const send = (spikes: Float32Array): Float32Array => {
      rake = new RakeReceiver(receiveImpulses(channel, trigger, spikes), trigger, channel.noiseVariance);
      return rake.read();
    };
    return { events, label: sensed.label, channel: { send, sendBack: (slopes) => rake.transpose(channel, slopes) } };
  }
}
