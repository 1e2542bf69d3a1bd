// Looks up sentences in one language, and writes its numbers and lists. src/language/mod.rs calls it.

/** A file of assets/languages: sections of sentences, in the format of i18next JSON v4. */
export type Catalogue = Record<string, Record<string, string>>;

/** `names` has every language that is offered, by its tag. */
export function installCatalogue(tag: string, catalogue: Catalogue, names: Record<string, string>): void {
  // Intl's objects are slow to make, and most screens need none or one.
  const formats = new Map<number | "percent", Intl.NumberFormat>();
  const rules: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {};

  function format(value: number, decimals: number | "percent"): string {
    if (decimals === 0) return String(value);
    const options =
      decimals === "percent"
        ? ({ style: "percent" } as const)
        : { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    // Digits are 0 to 9 everywhere, as they are in the puzzles.
    const known =
      formats.get(decimals) ?? new Intl.NumberFormat(tag, { ...options, numberingSystem: "latn", useGrouping: false });
    formats.set(decimals, known);
    return known.format(value);
  }

  function entry(path: string, count?: number): string {
    const [section = "", key = ""] = path.split(".");
    const entries = catalogue[section] ?? {};
    if (count === undefined) return entries[key] ?? path;
    const type = `${key}_ordinal_other` in entries ? "ordinal" : "cardinal";
    rules[type] ??= new Intl.PluralRules(tag, { type });
    const stem = type === "ordinal" ? `${key}_ordinal` : key;
    return entries[`${stem}_${rules[type].select(count)}`] ?? entries[`${stem}_other`] ?? path;
  }

  const duelzLanguage = {
    tag: () => tag,
    tags: () => Object.keys(names),
    nameOf: (other: string) => names[other] ?? other,
    entry,
    number: format,
    percent: (value: number) => format(value / 100, "percent"),
    list: (items: string[]) =>
      items.length < 2 ? items.join("") : new Intl.ListFormat(tag, { style: "narrow" }).format(items),
  };
  Object.assign(globalThis, { duelzLanguage });
}

/** A page's first use of Intl takes several frames, which a puzzle's first frame can't spare. */
export function prepareFormats(): void {
  new Intl.NumberFormat(document.documentElement.lang).format(0.5);
}
