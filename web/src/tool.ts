// crates/web, as scripts/web has built it.

export * from "../../target/web-parts/tool.js";
export { default as startTool } from "../../target/web-parts/tool.js";
