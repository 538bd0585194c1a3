/** A page to read, beside the game's. */
export function plainPage(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Boughfall: ${title}</title>
<link rel="icon" href="art/icon.png">
<style>
  body { max-width: 52em; margin: auto; padding: 1em; background: #fff7de; color: #291829; font: 16px/1.5 sans-serif }
  h1, h2 { color: #b53129 }
  pre, table { display: block; overflow: auto; border-collapse: collapse }
  th, td { padding: 4px 8px; border: 1px solid #debd8c; text-align: left; vertical-align: top }
</style>
${body}`;
}
