// The part of boot.ts that a page needs under `dx serve`, which loads the app by itself.

import { handleBack } from "./back.ts";
import { guardSecondTaps } from "./second-tap.ts";

handleBack();
guardSecondTaps();
