// Usage: node validate_gltf.js FILE...
// Prints what Khronos's validator finds, and fails on an error or a warning. scripts/validate-gltf runs it.
const fs = require('fs');
const path = require('path');
const validator = require('gltf-validator');

async function main(files) {
    for (const file of files) {
        const {issues, info} = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), {maxIssues: 0});
        console.log(`${path.basename(file)}: ${info?.totalTriangleCount} triangles, ` +
                    `${issues.numErrors} errors, ${issues.numWarnings} warnings`);
        for (const issue of issues.messages.filter(({severity}) => severity <= 1)) {
            console.log(`  ${issue.pointer}: ${issue.message}`);
            process.exitCode = 1;
        }
    }
}

main(process.argv.slice(2));
