import { launch } from "../shared/site/launch";

launch(ASSETS.hunt);
