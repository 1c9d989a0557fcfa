// A page that imports this first can say things from the top of any of its modules.

import { loadWords } from "./load";

await loadWords();
