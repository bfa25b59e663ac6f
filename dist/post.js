#!/usr/bin/env node
require("./bundle/index.js").post(__dirname);
