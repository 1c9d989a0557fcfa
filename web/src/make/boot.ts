import { launch } from "../shared/site/launch";

launch(ASSETS.make);
