// Provided by the build.

declare const PTU_VERSION: string;

/** The sidebar as one page. */
declare function ptuSidebarPage_(): string;
