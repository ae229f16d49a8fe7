// Provided by the build.

declare const PTU_VERSION: string;

/** The sidebar as one page. */
declare function ptuSidebarPage_(): string;

/** The built-in Dex. */
declare function ptuDexText_(): string;
