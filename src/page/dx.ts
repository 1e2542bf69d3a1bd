// The part of boot.ts that a page needs under `dx serve`, which loads the app by itself.

import { guardSecondTaps } from "./second-tap.ts";

guardSecondTaps();
