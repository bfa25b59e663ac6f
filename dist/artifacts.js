#!/usr/bin/env node
import { artifacts } from "./bundle/index.js";
await artifacts(import.meta.url);
