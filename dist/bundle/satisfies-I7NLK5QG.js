import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  require_range
} from "./chunk-FT4FDLNJ.js";
import {
  __commonJS
} from "./chunk-OBL6MVIO.js";

// ../../../work/main/node_modules/semver/functions/satisfies.js
var require_satisfies = __commonJS({
  "../../../work/main/node_modules/semver/functions/satisfies.js"(exports, module) {
    var Range = require_range();
    var satisfies = (version, range, options) => {
      try {
        range = new Range(range, options);
      } catch (er) {
        return false;
      }
      return range.test(version);
    };
    module.exports = satisfies;
  }
});
export default require_satisfies();
