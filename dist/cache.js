#!/usr/bin/env node
require("./bundle/index.js").cache(__dirname);
