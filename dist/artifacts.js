#!/usr/bin/env node
require("./bundle/index.js").artifacts(__dirname);
