import type { TriggerText } from "../../../engine/generator/ideas.ts";
import type { TriggerType } from "../terms.ts";

export interface TriggerIdea extends TriggerText {
  trigger: TriggerType;
  /** How far its trigger zone reaches, in feet. */
  range: number;
}

export const TRIGGER_IDEAS: readonly TriggerIdea[] = [
  {
    noun: "feather",
    trigger: "air-displacement",
    range: 20,
    clue: "A feather hangs on a thread, in air that has not moved for years.",
    cue: "The feather stirs.",
    hint: "Its box is behind the hook that holds the thread.",
  },
  {
    noun: "prism",
    trigger: "color",
    range: 60,
    clue: "Everything here is painted grey, but for one clear prism.",
    cue: "The prism catches the colour of your clothes.",
    hint: "It needs a clear line, so a screen gets past. Its box is the prism's stand.",
  },
  {
    noun: "wax seal",
    trigger: "heat",
    range: 25,
    clue: "A seal of soft wax hangs in the cold, sweating a little as you near.",
    cue: "Your warmth reaches the wax, and it runs.",
    hint: "Its box is the iron plate under the wax.",
  },
  {
    noun: "mask",
    trigger: "intuition",
    range: 30,
    clue: "A mask on the wall wears the look that you were about to.",
    cue: "The mask nods, as though it had expected you.",
    hint: "Its box is behind the mask.",
  },
  {
    noun: "pendulum",
    trigger: "movement",
    range: 40,
    clue: "A pendulum hangs dead still, but leans towards anything that moves.",
    cue: "The pendulum swings round to point at you.",
    hint: "Its box is the pendulum's weight.",
  },
  {
    noun: "mosaic",
    trigger: "pressure",
    range: 10,
    clue: "The mosaic floor is worn all round its edge, and new in the middle.",
    cue: "The tiles sink under you, one after another.",
    hint: "Fliers pass over. Its box is under the centre tile.",
  },
  {
    noun: "hound",
    trigger: "scent",
    range: 35,
    clue: "A stone hound has a wet nose.",
    cue: "The stone hound lifts its muzzle.",
    hint: "Its box hangs from the hound's collar.",
  },
  {
    noun: "eye",
    trigger: "sight",
    range: 60,
    clue: "A painted eye has a tear duct, and it glistens.",
    cue: "The painted eye blinks, and finds you.",
    hint: "It needs a clear line, so cover gets past. Its box is in the pupil.",
  },
  {
    noun: "lantern",
    trigger: "soul",
    range: 45,
    clue: "An empty lantern glows brighter as the living come near.",
    cue: "A flame in your own shape leaps up in the lantern.",
    hint: "Its box is in the lantern's base.",
  },
  {
    noun: "bell",
    trigger: "sound",
    range: 50,
    clue: "A bell with no clapper hums along with every word.",
    cue: "The bell takes up the sound of your step, and swells it.",
    hint: "Its box is up inside the bell.",
  },
  {
    noun: "web",
    trigger: "tripwire",
    range: 5,
    clue: "One strand of the cobweb is silver, and drawn very tight.",
    cue: "The silver strand parts.",
    hint: "Fliers pass over. Following the strand leads to its box.",
  },
  {
    noun: "hourglass",
    trigger: "other",
    range: 30,
    clue: "An hourglass lies on its side, and the sand creeps towards you.",
    cue: "The hourglass stands itself upright.",
    hint: "It senses anyone who is growing older. Its box is the lower bulb.",
  },
];
