#!/usr/bin/env node
require("./bundle/index.js").action(__dirname);
