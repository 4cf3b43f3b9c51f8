// Runs Khronos's validator on glTF files, and fails on any error or warning.
//   node validate.cjs FILE...
const { readFileSync } = require('node:fs');
const { validateBytes } = require('gltf-validator');

const WARNING = 1; // severities count up from 0, which is an error

async function main(files) {
  for (const file of files) {
    const { issues } = await validateBytes(new Uint8Array(readFileSync(file)));
    console.log(`${file}: ${issues.numErrors} errors, ${issues.numWarnings} warnings`);
    for (const issue of issues.messages.filter((m) => m.severity <= WARNING)) {
      console.log(`  ${issue.pointer ?? ''} ${issue.code}: ${issue.message}`);
      process.exitCode = 1;
    }
  }
}

main(process.argv.slice(2));
