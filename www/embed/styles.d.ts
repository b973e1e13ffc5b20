// A style sheet imported as a module. The build puts its text into the script.

declare module "*.css" {
  const sheet: CSSStyleSheet;
  export default sheet;
}
