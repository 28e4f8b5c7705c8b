// scripts/assets.ts makes these modules.
declare module "*.hbs" {
  const precompiled: TemplateSpecification;
  export default precompiled;
}

declare module "*?embed" {
  const text: string;
  export default text;
}
