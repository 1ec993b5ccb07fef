/** The bundled text of a module, from the plugin in astro.config.mjs. */
declare module '*.ts?script' {
  const text: string;
  export default text;
}
