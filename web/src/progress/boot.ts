import { launch } from "../shared/launch";

launch(ASSETS.progress);
