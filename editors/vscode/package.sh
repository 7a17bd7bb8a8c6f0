#!/usr/bin/env bash
# Writes lonehand.vsix into the folder that is given, or else the present one. It needs Node 20 and npm.
set -euo pipefail
out=$(cd "${1:-.}" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$(dirname "$0")"/{package.json,extension.js} "$scratch"
cd "$scratch"
npm install --silent --ignore-scripts --no-audit --no-package-lock
npm_config_ignore_scripts=true npx --yes @vscode/vsce@3 package --skip-license --allow-missing-repository --out "$out/lonehand.vsix"
