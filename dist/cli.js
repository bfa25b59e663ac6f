#!/usr/bin/env node
require("./bundle/index.js").cli(__dirname);
