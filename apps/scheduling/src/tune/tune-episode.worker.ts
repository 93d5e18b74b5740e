export { runEpisode as default } from "./episode.js";
