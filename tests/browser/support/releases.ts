import releases from "../../fixtures/releases/releases.json" with { type: "json" };

export const RELEASES = releases;
