export const MAX_FILE_BYTES = 2 * 1024 * 1024;
export const TOO_LARGE = "The file is larger than the limit of 2 MB, not counting a map's walls.";

/** The most walls that a map may have take less than 3 MB. */
export const MAX_BYTES_WITH_WALLS = MAX_FILE_BYTES + 3 * 1024 * 1024;

/** Lists and objects inside one another. A scene needs about ten. */
export const MAX_NESTING = 64;
export const TOO_DEEP = `The nesting is deeper than the limit of ${MAX_NESTING} levels.`;

/** No 2 MB of real traps or steps reaches it. */
export const MAX_VALUES = 1_000_000;
export const TOO_MANY_VALUES = "The file holds more than the limit of 1,000,000 values";

/** For the files that may be far larger than a scene: maps and campaigns. */
export const MAX_JSON_VALUES = 2_000_000;

/** What the app keeps in one campaign, or as a GM's own traps. It leaves room to spare in the 64 MB that an import takes. */
export const MAX_WEIGHT = 50 * 1024 * 1024;

/** Aliases can repeat one long text, which a count of values would miss. */
export const MAX_EXPANDED_CHARACTERS = 8 * MAX_FILE_BYTES;
export const TOO_MUCH_TEXT = "The file holds more than the limit of 16 MB of text";

export const MAX_PARTY = 100;
export const MAX_PARTY_COLUMNS = 200;
/** As in Excel. */
export const MAX_CELL_LETTERS = 32_767;
