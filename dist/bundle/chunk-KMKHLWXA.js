import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  commandText
} from "./chunk-HWOE756H.js";
import {
  plainText
} from "./chunk-MSPLEYIW.js";
import {
  messageOf
} from "./chunk-DYBNH22Y.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-OBL6MVIO.js";

// ../../../work/main/node_modules/isexe/windows.js
var require_windows = __commonJS({
  "../../../work/main/node_modules/isexe/windows.js"(exports, module) {
    module.exports = isexe;
    isexe.sync = sync;
    var fs = __require("fs");
    function checkPathExt(path, options) {
      var pathext = options.pathExt !== void 0 ? options.pathExt : process.env.PATHEXT;
      if (!pathext) {
        return true;
      }
      pathext = pathext.split(";");
      if (pathext.indexOf("") !== -1) {
        return true;
      }
      for (var i = 0; i < pathext.length; i++) {
        var p = pathext[i].toLowerCase();
        if (p && path.substr(-p.length).toLowerCase() === p) {
          return true;
        }
      }
      return false;
    }
    function checkStat(stat, path, options) {
      if (!stat.isSymbolicLink() && !stat.isFile()) {
        return false;
      }
      return checkPathExt(path, options);
    }
    function isexe(path, options, cb) {
      fs.stat(path, function(er, stat) {
        cb(er, er ? false : checkStat(stat, path, options));
      });
    }
    function sync(path, options) {
      return checkStat(fs.statSync(path), path, options);
    }
  }
});

// ../../../work/main/node_modules/isexe/mode.js
var require_mode = __commonJS({
  "../../../work/main/node_modules/isexe/mode.js"(exports, module) {
    module.exports = isexe;
    isexe.sync = sync;
    var fs = __require("fs");
    function isexe(path, options, cb) {
      fs.stat(path, function(er, stat) {
        cb(er, er ? false : checkStat(stat, options));
      });
    }
    function sync(path, options) {
      return checkStat(fs.statSync(path), options);
    }
    function checkStat(stat, options) {
      return stat.isFile() && checkMode(stat, options);
    }
    function checkMode(stat, options) {
      var mod = stat.mode;
      var uid = stat.uid;
      var gid = stat.gid;
      var myUid = options.uid !== void 0 ? options.uid : process.getuid && process.getuid();
      var myGid = options.gid !== void 0 ? options.gid : process.getgid && process.getgid();
      var u = parseInt("100", 8);
      var g = parseInt("010", 8);
      var o = parseInt("001", 8);
      var ug = u | g;
      var ret = mod & o || mod & g && gid === myGid || mod & u && uid === myUid || mod & ug && myUid === 0;
      return ret;
    }
  }
});

// ../../../work/main/node_modules/isexe/index.js
var require_isexe = __commonJS({
  "../../../work/main/node_modules/isexe/index.js"(exports, module) {
    var fs = __require("fs");
    var core;
    if (process.platform === "win32" || global.TESTING_WINDOWS) {
      core = require_windows();
    } else {
      core = require_mode();
    }
    module.exports = isexe;
    isexe.sync = sync;
    function isexe(path, options, cb) {
      if (typeof options === "function") {
        cb = options;
        options = {};
      }
      if (!cb) {
        if (typeof Promise !== "function") {
          throw new TypeError("callback not provided");
        }
        return new Promise(function(resolve2, reject) {
          isexe(path, options || {}, function(er, is) {
            if (er) {
              reject(er);
            } else {
              resolve2(is);
            }
          });
        });
      }
      core(path, options || {}, function(er, is) {
        if (er) {
          if (er.code === "EACCES" || options && options.ignoreErrors) {
            er = null;
            is = false;
          }
        }
        cb(er, is);
      });
    }
    function sync(path, options) {
      try {
        return core.sync(path, options || {});
      } catch (er) {
        if (options && options.ignoreErrors || er.code === "EACCES") {
          return false;
        } else {
          throw er;
        }
      }
    }
  }
});

// ../../../work/main/node_modules/which/which.js
var require_which = __commonJS({
  "../../../work/main/node_modules/which/which.js"(exports, module) {
    var isWindows = process.platform === "win32" || process.env.OSTYPE === "cygwin" || process.env.OSTYPE === "msys";
    var path = __require("path");
    var COLON = isWindows ? ";" : ":";
    var isexe = require_isexe();
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, opt) => {
      const colon = opt.colon || COLON;
      const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(opt.path || process.env.PATH || /* istanbul ignore next: very unusual */
        "").split(colon)
      ];
      const pathExtExe = isWindows ? opt.pathExt || process.env.PATHEXT || ".EXE;.CMD;.BAT;.COM" : "";
      const pathExt = isWindows ? pathExtExe.split(colon) : [""];
      if (isWindows) {
        if (cmd.indexOf(".") !== -1 && pathExt[0] !== "")
          pathExt.unshift("");
      }
      return {
        pathEnv,
        pathExt,
        pathExtExe
      };
    };
    var which = (cmd, opt, cb) => {
      if (typeof opt === "function") {
        cb = opt;
        opt = {};
      }
      if (!opt)
        opt = {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      const step = (i) => new Promise((resolve2, reject) => {
        if (i === pathEnv.length)
          return opt.all && found.length ? resolve2(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve2(subStep(p, i, 0));
      });
      const subStep = (p, i, ii) => new Promise((resolve2, reject) => {
        if (ii === pathExt.length)
          return resolve2(step(i + 1));
        const ext = pathExt[ii];
        isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
          if (!er && is) {
            if (opt.all)
              found.push(p + ext);
            else
              return resolve2(p + ext);
          }
          return resolve2(subStep(p, i, ii + 1));
        });
      });
      return cb ? step(0).then((res) => cb(null, res), cb) : step(0);
    };
    var whichSync = (cmd, opt) => {
      opt = opt || {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (let i = 0; i < pathEnv.length; i++) {
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        for (let j = 0; j < pathExt.length; j++) {
          const cur = p + pathExt[j];
          try {
            const is = isexe.sync(cur, { pathExt: pathExtExe });
            if (is) {
              if (opt.all)
                found.push(cur);
              else
                return cur;
            }
          } catch (ex) {
          }
        }
      }
      if (opt.all && found.length)
        return found;
      if (opt.nothrow)
        return null;
      throw getNotFoundError(cmd);
    };
    module.exports = which;
    which.sync = whichSync;
  }
});

// ../../../work/main/node_modules/path-key/index.js
var require_path_key = __commonJS({
  "../../../work/main/node_modules/path-key/index.js"(exports, module) {
    "use strict";
    var pathKey = (options = {}) => {
      const environment = options.env || process.env;
      const platform = options.platform || process.platform;
      if (platform !== "win32") {
        return "PATH";
      }
      return Object.keys(environment).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
    };
    module.exports = pathKey;
    module.exports.default = pathKey;
  }
});

// ../../../work/main/node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand = __commonJS({
  "../../../work/main/node_modules/cross-spawn/lib/util/resolveCommand.js"(exports, module) {
    "use strict";
    var path = __require("path");
    var which = require_which();
    var getPathKey = require_path_key();
    function getPathExt(env) {
      const key = Object.keys(env).find((name) => name.toUpperCase() === "PATHEXT");
      return key ? env[key] : void 0;
    }
    function resolveCommandAttempt(parsed, withoutPathExt) {
      const env = parsed.options.env || process.env;
      const cwd = process.cwd();
      const hasCustomCwd = parsed.options.cwd != null;
      const shouldSwitchCwd = hasCustomCwd && process.chdir !== void 0 && !process.chdir.disabled;
      if (shouldSwitchCwd) {
        try {
          process.chdir(parsed.options.cwd);
        } catch (err) {
        }
      }
      let resolved;
      try {
        resolved = which.sync(parsed.command, {
          path: env[getPathKey({ env })],
          pathExt: withoutPathExt ? path.delimiter : getPathExt(env)
        });
      } catch (e) {
      } finally {
        if (shouldSwitchCwd) {
          process.chdir(cwd);
        }
      }
      if (resolved) {
        resolved = path.resolve(hasCustomCwd ? parsed.options.cwd : "", resolved);
      }
      return resolved;
    }
    function resolveCommand(parsed) {
      return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
    }
    module.exports = resolveCommand;
  }
});

// ../../../work/main/node_modules/cross-spawn/lib/util/escape.js
var require_escape = __commonJS({
  "../../../work/main/node_modules/cross-spawn/lib/util/escape.js"(exports, module) {
    "use strict";
    var metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;
    var lineBreakRegExp = /[\r\n]/;
    function assertNoLineBreaks(arg) {
      if (lineBreakRegExp.test(arg)) {
        throw new TypeError("The command and its arguments cannot contain line breaks when executed through cmd.exe");
      }
    }
    function escapePercent(arg) {
      return arg.replace(/%/g, "%%cd:~,%");
    }
    function quoteArgument(arg, escapedQuote) {
      let quoted = '"';
      let backslashes = 0;
      for (const char of arg) {
        if (char === "\\") {
          backslashes += 1;
          continue;
        }
        if (char === '"') {
          quoted += "\\".repeat(backslashes * 2) + escapedQuote;
        } else {
          quoted += "\\".repeat(backslashes) + char;
        }
        backslashes = 0;
      }
      return `${quoted}${"\\".repeat(backslashes * 2)}"`;
    }
    function escapeCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      arg = quoteArgument(arg, '\\"');
      arg = escapePercent(arg.replace(metaCharsRegExp, "^$1"));
      return arg;
    }
    function escapeBatchCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeBatchArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      return escapePercent(quoteArgument(arg, '""'));
    }
    module.exports.command = escapeCommand;
    module.exports.argument = escapeArgument;
    module.exports.batchCommand = escapeBatchCommand;
    module.exports.batchArgument = escapeBatchArgument;
  }
});

// ../../../work/main/node_modules/shebang-regex/index.js
var require_shebang_regex = __commonJS({
  "../../../work/main/node_modules/shebang-regex/index.js"(exports, module) {
    "use strict";
    module.exports = /^#!(.*)/;
  }
});

// ../../../work/main/node_modules/shebang-command/index.js
var require_shebang_command = __commonJS({
  "../../../work/main/node_modules/shebang-command/index.js"(exports, module) {
    "use strict";
    var shebangRegex = require_shebang_regex();
    module.exports = (string = "") => {
      const match = string.match(shebangRegex);
      if (!match) {
        return null;
      }
      const [path, argument] = match[0].replace(/#! ?/, "").split(" ");
      const binary = path.split("/").pop();
      if (binary === "env") {
        return argument;
      }
      return argument ? `${binary} ${argument}` : binary;
    };
  }
});

// ../../../work/main/node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang = __commonJS({
  "../../../work/main/node_modules/cross-spawn/lib/util/readShebang.js"(exports, module) {
    "use strict";
    var fs = __require("fs");
    var shebangCommand = require_shebang_command();
    function readShebang(command) {
      const size = 150;
      const buffer = Buffer.alloc(size);
      let fd;
      try {
        fd = fs.openSync(command, "r");
        fs.readSync(fd, buffer, 0, size, 0);
      } catch (e) {
      } finally {
        if (fd !== void 0) {
          try {
            fs.closeSync(fd);
          } catch (e) {
          }
        }
      }
      return shebangCommand(buffer.toString());
    }
    module.exports = readShebang;
  }
});

// ../../../work/main/node_modules/cross-spawn/lib/parse.js
var require_parse = __commonJS({
  "../../../work/main/node_modules/cross-spawn/lib/parse.js"(exports, module) {
    "use strict";
    var path = __require("path");
    var resolveCommand = require_resolveCommand();
    var escape = require_escape();
    var readShebang = require_readShebang();
    var isWin = process.platform === "win32";
    var isExecutableRegExp = /\.(?:com|exe)$/i;
    var isBatchFileRegExp = /\.(?:bat|cmd)$/i;
    var trailingDotsAndSpacesRegExp = /[.\s]+$/;
    function detectShebang(parsed) {
      parsed.file = resolveCommand(parsed);
      const shebang = parsed.file && readShebang(parsed.file);
      if (shebang) {
        parsed.args.unshift(parsed.file);
        parsed.command = shebang;
        return resolveCommand(parsed);
      }
      return parsed.file;
    }
    function isBatchFile(parsed, commandFile) {
      if (commandFile) {
        return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp, ""));
      }
      const command = parsed.command.replace(trailingDotsAndSpacesRegExp, "");
      const file = command !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command })) : null;
      return isBatchFileRegExp.test(file || command);
    }
    function parseNonShell(parsed) {
      if (!isWin) {
        return parsed;
      }
      parsed.command = parsed.command.replace(/"/g, "");
      const commandFile = detectShebang(parsed);
      const needsShell = !isExecutableRegExp.test(commandFile);
      if (parsed.options.forceShell || needsShell) {
        parsed.command = path.normalize(parsed.command);
        if (isBatchFile(parsed, commandFile)) {
          parsed.command = escape.batchCommand(commandFile ? path.normalize(commandFile) : parsed.command);
          parsed.args = parsed.args.map((arg) => escape.batchArgument(arg));
        } else {
          parsed.command = escape.command(parsed.command);
          parsed.args = parsed.args.map((arg) => escape.argument(arg));
        }
        const shellCommand = [parsed.command].concat(parsed.args).join(" ");
        parsed.args = ["/d", "/e:on", "/v:off", "/s", "/c", `"${shellCommand}"`];
        parsed.command = process.env.comspec || "cmd.exe";
        parsed.options.windowsVerbatimArguments = true;
      }
      return parsed;
    }
    function parse(command, args, options) {
      if (args && !Array.isArray(args)) {
        options = args;
        args = null;
      }
      args = args ? args.slice(0) : [];
      options = Object.assign({}, options);
      const parsed = {
        command,
        args,
        options,
        file: void 0,
        original: {
          command,
          args
        }
      };
      return options.shell ? parsed : parseNonShell(parsed);
    }
    module.exports = parse;
  }
});

// ../../../work/main/node_modules/cross-spawn/lib/enoent.js
var require_enoent = __commonJS({
  "../../../work/main/node_modules/cross-spawn/lib/enoent.js"(exports, module) {
    "use strict";
    var isWin = process.platform === "win32";
    function notFoundError(original, syscall) {
      return Object.assign(new Error(`${syscall} ${original.command} ENOENT`), {
        code: "ENOENT",
        errno: "ENOENT",
        syscall: `${syscall} ${original.command}`,
        path: original.command,
        spawnargs: original.args
      });
    }
    function hookChildProcess(cp, parsed) {
      if (!isWin) {
        return;
      }
      const originalEmit = cp.emit;
      cp.emit = function(name, arg1) {
        if (name === "exit") {
          const err = verifyENOENT(arg1, parsed);
          if (err) {
            return originalEmit.call(cp, "error", err);
          }
        }
        return originalEmit.apply(cp, arguments);
      };
    }
    function verifyENOENT(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawn");
      }
      return null;
    }
    function verifyENOENTSync(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawnSync");
      }
      return null;
    }
    module.exports = {
      hookChildProcess,
      verifyENOENT,
      verifyENOENTSync,
      notFoundError
    };
  }
});

// ../../../work/main/node_modules/cross-spawn/index.js
var require_cross_spawn = __commonJS({
  "../../../work/main/node_modules/cross-spawn/index.js"(exports, module) {
    "use strict";
    var cp = __require("child_process");
    var parse = require_parse();
    var enoent = require_enoent();
    function spawn2(command, args, options) {
      const parsed = parse(command, args, options);
      const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);
      enoent.hookChildProcess(spawned, parsed);
      return spawned;
    }
    function spawnSync4(command, args, options) {
      const parsed = parse(command, args, options);
      const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);
      result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
      return result;
    }
    module.exports = spawn2;
    module.exports.spawn = spawn2;
    module.exports.sync = spawnSync4;
    module.exports._parse = parse;
    module.exports._enoent = enoent;
  }
});

// src/model/execution.ts
function succeeded(result) {
  return result.exitCode === 0 && !result.timedOut && !result.cancelled;
}
function cleanUpTimeoutMs(stepTimeoutMs) {
  return Math.max(stepTimeoutMs, 3e4);
}

// src/system/process/tree.ts
import { spawnSync as spawnSync2 } from "node:child_process";
import { win32 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/system/environment.ts
function spellingIn(env, name, platform) {
  if (platform !== "win32") return name;
  return Object.keys(env).find((other) => other.toUpperCase() === name.toUpperCase()) ?? name;
}
function variable(env, name, platform = process.platform) {
  return env[spellingIn(env, name, platform)];
}
function withVariables(env, changes, platform = process.platform) {
  const result = { ...env };
  for (const [name, value] of Object.entries(changes)) {
    const spelling = spellingIn(result, name, platform);
    if (value === void 0) delete result[spelling];
    else result[spelling] = value;
  }
  return result;
}
function delimiterOn(platform) {
  return platform === "win32" ? ";" : ":";
}
function pathFolders(env, platform = process.platform) {
  const folders = (variable(env, "PATH", platform) ?? "").split(delimiterOn(platform)).filter(Boolean);
  return platform === "win32" ? folders.map((folder) => folder.replaceAll('"', "")) : folders;
}
function withFirstOnPath(env, folders, platform = process.platform) {
  if (folders.length === 0) return env;
  const path = [...folders, variable(env, "PATH", platform)].filter(Boolean).join(delimiterOn(platform));
  return withVariables(env, { PATH: path }, platform);
}

// src/system/process/table.ts
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
function readProc(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}
function fromProc(pid) {
  const stat = readProc(pid, "stat");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (!stat || fields[0] === "Z") return [];
  const carries = (mark) => readProc(pid, "environ").includes(mark);
  return [{ pid, parent: Number(fields[1]), group: Number(fields[2]), started: Number(fields[19]), carries }];
}
function parsePs(listing) {
  const rows = listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm);
  return [...rows].map(([, pid, parent, group, start = "", rest = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    started: Date.parse(start),
    carries: (mark) => rest.includes(mark)
  }));
}
function fromPs(selection) {
  const withEnvironment = process.platform === "darwin" ? "-E" : "-e";
  const args = [...selection, withEnvironment, "-ww", "-o", "pid=,ppid=,pgid=,stat=,lstart=,command="];
  const { stdout } = spawnSync("/bin/ps", args, {
    encoding: "utf8",
    env: { LC_ALL: "C" },
    maxBuffer: 2 ** 26
  });
  return parsePs(stdout ?? "");
}
function runningProcesses() {
  if (process.platform !== "linux") return fromPs(["-A"]);
  return readdirSync("/proc").map(Number).filter(Number.isInteger).flatMap(fromProc);
}
function startOf(pid) {
  if (process.platform === "win32") return null;
  const [found] = process.platform === "linux" ? fromProc(pid) : fromPs(["-p", String(pid)]);
  return found?.started ?? null;
}

// src/system/process/tree.ts
var MARKS = "TIERGATE_PROCESS_MARKS";
var POLL_MS = 40;
var AFTER_KILL_MS = 500;
function membersOf(tree, table, { reach, known }) {
  const leader = table.find(({ pid }) => pid === tree.leader);
  const isMarkedMember = (one) => one.group === tree.leader && one.carries(tree.mark);
  const ownsGroup = leader ? leader.started === tree.started : reach !== "proven" || table.some(isMarkedMember);
  const inGroup = (one) => ownsGroup && one.group === tree.leader;
  if (reach === "group") return table.filter(inGroup);
  const younger = table.filter(({ pid, started }) => pid !== process.pid && started >= (tree.started ?? 0));
  const wasKnown = (one) => known.some(({ pid, started }) => pid === one.pid && started === one.started);
  const members = new Set(younger.filter((one) => inGroup(one) || wasKnown(one) || one.carries(tree.mark)));
  for (const { pid } of members) {
    for (const other of younger) if (other.parent === pid || other.group === pid) members.add(other);
  }
  return [...members];
}
function send(target, signal) {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}
async function endTree(tree, { isOverdue, reach }) {
  const isGroupEmpty = tree.leader === null || !send(-tree.leader, 0);
  if (process.platform === "win32" || reach === "group" && isGroupEmpty) return;
  let members = [];
  const signalUntil = async (signal, givesUp) => {
    const began = performance.now();
    let isFirstLook = true;
    do {
      members = membersOf(tree, runningProcesses(), { reach, known: members });
      if (members.length === 0) return;
      const targets = new Set(members.map(({ pid, group }) => group === tree.leader ? -group : pid));
      if (isFirstLook || signal === "SIGKILL") for (const target of targets) send(target, signal);
      isFirstLook = false;
      await sleep(POLL_MS);
    } while (!givesUp(performance.now() - began));
  };
  await signalUntil("SIGTERM", isOverdue);
  if (members.length > 0) await signalUntil("SIGKILL", (waitedMs) => waitedMs > AFTER_KILL_MS);
}
function taskkillCommand(leader, env) {
  const system = variable(env, "SystemRoot", "win32") ?? "C:\\Windows";
  return [win32.join(system, "System32", "taskkill.exe"), ["/pid", String(leader), "/T", "/F"]];
}
async function interruptTree(tree, isOverdue) {
  if (process.platform === "win32") {
    spawnSync2(...taskkillCommand(tree.leader, process.env), { windowsHide: true });
    return;
  }
  await endTree(tree, { isOverdue, reach: "tree" });
  send(-tree.leader, "SIGKILL");
}

// src/run/journal.ts
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync as readFileSync2, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var Journal = class {
  constructor(file) {
    this.file = file;
    const saved = existsSync(file) ? JSON.parse(readFileSync2(file, "utf8")) : [];
    this.entries = new Map(saved.map((entry) => [entry.folder, entry]));
  }
  file;
  entries;
  list() {
    return [...this.entries.values()];
  }
  put(entry) {
    this.entries.set(entry.folder, entry);
    this.save();
  }
  remove(entry) {
    this.entries.delete(entry.folder);
    this.save();
  }
  save() {
    try {
      if (this.entries.size === 0) return rmSync(this.file, { force: true });
      writeFileSync(`${this.file}.new`, JSON.stringify(this.list()), { mode: 384 });
      renameSync(`${this.file}.new`, this.file);
    } catch {
    }
  }
};
var ofThisProcess = /* @__PURE__ */ new Map();
function journalOf(session) {
  const open = ofThisProcess.get(session.outputDirectory);
  if (open?.redactor === session.redactor) return open.journal;
  const journal = new Journal(join(tmpdir(), `tiergate-journal-${randomUUID()}.json`));
  ofThisProcess.set(session.outputDirectory, { journal, redactor: session.redactor });
  session.rememberTeardowns(journal.file);
  return journal;
}
function redactorOf(journalFile) {
  return [...ofThisProcess.values()].find(({ journal }) => journal.file === journalFile)?.redactor;
}

// src/run/worksite.ts
import { mkdirSync as mkdirSync3, mkdtempSync as mkdtempSync2, realpathSync, rmSync as rmSync3 } from "node:fs";
import { tmpdir as tmpdir3 } from "node:os";
import { join as join4 } from "node:path";

// src/system/process/run.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/system/process/log-file.ts
import { closeSync, existsSync as existsSync2, mkdirSync, openSync, readSync, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname } from "node:path";
var TAIL_LINES = 40;
var TAIL_LENGTH = 8 * 1024;
var LogFile = class {
  constructor(path) {
    this.path = path;
    this.attempt(() => this.open());
  }
  path;
  descriptor = null;
  recent = "";
  /** Why the file is not whole. */
  fault = null;
  /** The command may have removed the file, by cleaning the checkout or the temporary directory. */
  restore() {
    const removed = this.descriptor;
    if (removed === null || existsSync2(this.path)) return;
    this.attempt(() => {
      const copy = this.open();
      const buffer = Buffer.alloc(64 * 1024);
      for (let position = 0, size = 1; size > 0; position += size) {
        size = readSync(removed, buffer, { position });
        writeFileSync2(copy, buffer.subarray(0, size));
      }
      closeSync(removed);
    });
  }
  write(text) {
    this.recent = (text.length < TAIL_LENGTH ? this.recent + text : text).slice(-TAIL_LENGTH);
    this.attempt(() => this.descriptor !== null && writeFileSync2(this.descriptor, text));
  }
  tail() {
    return plainText(this.recent).trimEnd().split("\n").slice(-TAIL_LINES).join("\n");
  }
  close() {
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.descriptor = null;
  }
  open() {
    mkdirSync(dirname(this.path), { recursive: true });
    return this.descriptor = openSync(this.path, "w+");
  }
  attempt(action) {
    try {
      if (this.fault === null) action();
    } catch (error) {
      this.fault = messageOf(error);
    }
  }
};

// src/system/process/relay.ts
import { setImmediate as nextTurn } from "node:timers/promises";

// src/system/secrets/mask-requests.ts
var MARKERS = ["::add-mask::", "##[add-mask]"];
var MARKER_LENGTH = 12;
var MARKER = /::add-mask::|##\[add-mask\]/i;
var REQUEST = /(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi;
var LONGEST_REQUEST = 256 * 1024;
var LONGEST_INDENT = 64;
function openRequestFrom(text) {
  const lineStart = text.lastIndexOf("\n") + 1;
  const marker = text.slice(lineStart).search(MARKER);
  if (marker >= 0 && text.length - lineStart - marker < LONGEST_REQUEST) return lineStart + marker;
  for (let start = Math.max(lineStart, text.length - MARKER_LENGTH); start < text.length; start++) {
    const ending = text.slice(start).toLowerCase();
    if (MARKERS.some((whole) => whole.startsWith(ending))) return start;
  }
  return text.length;
}
function isMention(marker, value, before) {
  return marker.startsWith(":") && /^(?:[\s"'`${%]|$)/.test(value) && !/[\r\n][ \t]*$/.test(before);
}
function maskRequests(mask) {
  let held = "";
  let earlier = "\n";
  const obey = (text) => text.replace(REQUEST, (request, ...[marker, value, lineEnd, index]) => {
    const before = (earlier + text.slice(Math.max(0, index - LONGEST_INDENT), index)).slice(
      -LONGEST_INDENT
    );
    if (isMention(marker, value, before)) return request;
    const secret = value.replace(/%(?:0D|0A|25)/g, decodeURIComponent).trim();
    if (secret) mask(secret);
    return before.endsWith("\n") ? "" : lineEnd;
  });
  const giveUpTo = (end) => {
    const text = held.slice(0, end);
    held = held.slice(end);
    const given = obey(text);
    earlier = (earlier + text.slice(-LONGEST_INDENT)).slice(-LONGEST_INDENT);
    return given;
  };
  return {
    write: (piece) => giveUpTo(openRequestFrom(held += piece)),
    end: () => giveUpTo(held.length)
  };
}

// src/system/process/line-merger.ts
var LONGEST_HELD = 64 * 1024;
var LineMerger = class {
  constructor(sink) {
    this.sink = sink;
  }
  sink;
  held = [];
  /** The stream whose unfinished line was passed on last. */
  midLine = null;
  write(stream, piece) {
    const held = this.held[stream] ?? "";
    const whole = held.length + piece.length > LONGEST_HELD && !piece.includes("\n");
    const end = whole ? piece.length : piece.lastIndexOf("\n") + 1;
    this.held[stream] = end > 0 ? piece.slice(end) : held + piece;
    if (end > 0) this.pass(stream, held + piece.slice(0, end));
  }
  /** Passes on the unfinished lines. */
  flush() {
    this.held.splice(0).forEach((text, stream) => this.pass(stream, text));
  }
  /** Like `flush`, and what comes next starts on a line of its own. */
  finishLine() {
    this.flush();
    if (this.midLine !== null) this.pass(this.midLine, "\n");
  }
  pass(stream, text) {
    if (!text) return;
    const interrupts = this.midLine !== null && this.midLine !== stream;
    this.midLine = text.endsWith("\n") ? null : stream;
    this.sink(interrupts ? `
${text}` : text);
  }
};

// src/system/process/relay.ts
var PARTIAL_LINE_MS = 250;
var BATCH_LENGTH = 16 * 1024;
var AFTER_EXIT_MS = 500;
var AFTER_EXIT_LENGTH = 4 * 1024 * 1024;
var Relay = class {
  constructor(readers, audience) {
    this.audience = audience;
    this.log = new LogFile(audience.log);
    this.sources = readers.map((reader) => this.listenTo(reader));
    this.closed = Promise.all(readers.map((reader) => new Promise((done) => reader.once("close", done))));
  }
  audience;
  log;
  logLines = new LineMerger((text) => this.log.write(text));
  liveLines = new LineMerger((text) => this.show(text));
  sources;
  closed;
  passing = null;
  partialLineTimer = null;
  /** For the live view's reader to catch up. */
  waiting = false;
  /** Null until the command has exited. */
  allowance = null;
  /** For when the command has exited: ends the live view and gives the log's last lines. The log stays open. */
  async settle() {
    this.allowance = AFTER_EXIT_LENGTH;
    this.resume();
    let timer;
    const allClosed = await Promise.race([
      this.closed.then(() => true),
      new Promise((done) => timer = setTimeout(done, AFTER_EXIT_MS, false))
    ]);
    clearTimeout(timer);
    await this.passSoon();
    if (allClosed) this.passRest();
    this.logLines.flush();
    this.log.restore();
    this.liveLines?.finishLine();
    if (this.log.fault) this.show(`The log could not be written: ${this.log.fault}
`);
    this.liveLines = null;
    clearTimeout(this.partialLineTimer ?? void 0);
    return this.audience.redactor.text(this.log.tail());
  }
  close() {
    for (const { reader } of this.sources) reader.destroy();
    this.passRest();
    this.logLines.flush();
    this.log.close();
  }
  listenTo(reader) {
    const { redactor, mask } = this.audience;
    const requests = maskRequests((secret) => {
      redactor.add(secret);
      mask(secret);
    });
    const source = { reader, requests, redaction: redactor.stream(), unredacted: "" };
    reader.setEncoding("utf8").on("data", (text) => {
      source.unredacted += requests.write(text);
      if (source.unredacted.length >= BATCH_LENGTH) reader.pause();
      void this.passSoon();
    });
    reader.on("error", () => reader.destroy());
    return source;
  }
  /** Reads both streams once more first: a request to mask on one may concern what the other has just given. */
  passSoon() {
    return this.passing ??= nextTurn().then(() => nextTurn()).then(() => {
      this.passing = null;
      this.sources.forEach((source, stream) => this.pass(stream, this.redacted(source)));
      if (!this.waiting) this.resume();
    });
  }
  redacted(source) {
    const text = source.unredacted;
    source.unredacted = "";
    return text && source.redaction.write(text);
  }
  passRest() {
    for (const source of this.sources) source.unredacted += source.requests.end();
    this.sources.forEach(
      (source, stream) => this.pass(stream, this.redacted(source) + source.redaction.end())
    );
  }
  pass(stream, text) {
    if (!text) return;
    this.logLines.write(stream, text);
    if (!this.liveLines) return;
    this.liveLines.write(stream, text);
    this.partialLineTimer ??= setTimeout(() => {
      this.partialLineTimer = null;
      this.liveLines?.flush();
    }, PARTIAL_LINE_MS);
  }
  show(text) {
    if (this.allowance !== null && this.allowance <= 0) return;
    const caughtUp = this.audience.output(text);
    if (this.allowance !== null) this.allowance -= text.length;
    else if (caughtUp) {
      this.waiting = true;
      for (const { reader } of this.sources) reader.pause();
      const resume = () => this.resume();
      caughtUp.then(resume, resume);
    }
  }
  resume() {
    this.waiting = false;
    for (const { reader } of this.sources) reader.resume();
  }
};

// src/system/process/spawn.ts
var import_cross_spawn = __toESM(require_cross_spawn(), 1);
import { randomUUID as randomUUID2 } from "node:crypto";
import { once } from "node:events";
import { existsSync as existsSync3 } from "node:fs";

// src/system/process/program.ts
import { accessSync, constants, statSync } from "node:fs";
import { posix, win32 as win322 } from "node:path";
function kindOnDisk(file) {
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return "missing";
  } catch {
    return "missing";
  }
  try {
    accessSync(file, constants.X_OK);
    return "executable";
  } catch {
    return "not-executable";
  }
}
function isPath(name, platform) {
  return name.includes("/") || platform === "win32" && name.includes("\\");
}
function candidatesFor(name, { env, directory, platform = process.platform }) {
  const folders = isPath(name, platform) ? ["."] : pathFolders(env, platform);
  if (platform !== "win32") return folders.map((folder) => posix.resolve(directory, folder, name));
  const endings = (variable(env, "PATHEXT", platform) ?? ".COM;.EXE;.BAT;.CMD").toLowerCase().split(";");
  const launchers = endings.filter(Boolean).map((ending) => name + ending);
  const names = win322.extname(name) ? [name, ...launchers] : launchers;
  return [names, [name]].flatMap(
    (some) => folders.flatMap((folder) => some.map((one) => win322.resolve(directory, folder, one)))
  );
}
function findProgram(name, lookup) {
  const { kindOf = kindOnDisk } = lookup;
  return candidatesFor(name, lookup).find((file) => kindOf(file) === "executable") ?? null;
}
function whyNotFound(name, lookup) {
  const { kindOf = kindOnDisk, platform = process.platform } = lookup;
  if (candidatesFor(name, lookup).some((file) => kindOf(file) === "not-executable")) {
    return `\`${name}\` is not executable: give it the permission with \`chmod +x\`.`;
  }
  if (/\s/.test(name)) return `\`${name}\` was not found: in a list, each argument is an item of its own.`;
  return isPath(name, platform) ? `\`${name}\` does not exist.` : `\`${name}\` was not found on PATH.`;
}
function findBash(lookup) {
  const { env, platform = process.platform } = lookup;
  const firstOf = (names) => names.reduce((found, name) => found ?? findProgram(name, lookup), null);
  if (platform !== "win32") return firstOf(["bash", "/bin/bash", "sh"]);
  const git = findProgram("git", lookup);
  const programs = variable(env, "ProgramFiles", platform) ?? "C:\\Program Files";
  const onPath = pathFolders(env, platform).filter(
    (folder) => !/\\(?:system32|windowsapps)\\?$/i.test(folder)
  );
  const folders = [
    ...git ? [win322.join(git, "..", "..", "bin")] : [],
    win322.join(programs, "Git", "bin"),
    ...onPath
  ];
  return firstOf(folders.map((folder) => win322.join(folder, "bash.exe")));
}

// src/system/process/invocation.ts
var BASH_OPTIONS = ["--noprofile", "--norc"];
var STRICT_SCRIPT = ["-e", "-o", "pipefail", "-c"];
var SHELL_WORDS = new Set(
  `. : alias builtin case cd command coproc declare echo eval exec exit export false for function hash if kill let
  popd printf pushd pwd read readonly return select set shift shopt source test time trap true type typeset ulimit
  umask unset until wait while`.split(/\s+/)
);
function plainWords(line, platform) {
  const special = platform === "win32" ? /[^\w@%+=:,./\\ \t-]/ : /[^\w@%+=:,./ \t-]/;
  const words = line.split(/[ \t]+/);
  const [first = ""] = words;
  return special.test(line) || first.includes("=") || SHELL_WORDS.has(first) ? null : words;
}
function direct([program, ...args], lookup) {
  if (!program) return { error: "The command is empty." };
  const file = findProgram(program, lookup);
  return file ? { file, args } : { error: whyNotFound(program, lookup) };
}
function underBash(script, lookup) {
  const file = findBash(lookup);
  if (!file)
    return {
      error: "This command needs bash, which was not found: install it, or write the command as a list."
    };
  const options = /bash(?:\.exe)?$/.test(file) ? BASH_OPTIONS : [];
  return { file, args: [...options, ...STRICT_SCRIPT, script.replaceAll("\r\n", "\n")] };
}
function invocationOf(command, lookup) {
  if (typeof command !== "string") return direct(command, lookup);
  const words = plainWords(command.trim(), lookup.platform ?? process.platform);
  return words ? direct(words, lookup) : underBash(command, lookup);
}

// src/system/process/pipes.ts
import { spawnSync as spawnSync3 } from "node:child_process";
import { closeSync as closeSync2, constants as constants2, mkdtempSync, openSync as openSync2, rmSync as rmSync2 } from "node:fs";
import { Socket } from "node:net";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join2 } from "node:path";
function realPipes(outlivesUs) {
  if (process.platform !== "linux") return null;
  const folder = mkdtempSync(join2(tmpdir2(), "tiergate-pipes-"));
  try {
    const paths = ["stdout", "stderr"].map((name) => join2(folder, name));
    if (spawnSync3("mkfifo", paths, { env: { PATH: "/usr/bin:/bin" }, stdio: "ignore" }).status !== 0)
      return null;
    const readers = paths.map(
      (path) => new Socket({ fd: openSync2(path, constants2.O_RDONLY | constants2.O_NONBLOCK), writable: false })
    );
    const writers = paths.map((path) => openSync2(path, outlivesUs ? constants2.O_RDWR : constants2.O_WRONLY));
    return { readers, writers, closeWriters: () => writers.forEach((writer) => closeSync2(writer)) };
  } finally {
    rmSync2(folder, { recursive: true, force: true });
  }
}

// src/system/process/spawn.ts
function startFault(file, error) {
  return messageOf(error).includes("ENOENT") ? `\`${file}\` could not be started: the interpreter on its first line is missing, or that line ends in CRLF.` : `\`${file}\` could not be started: ${messageOf(error)}.`;
}
function exitOf(child) {
  return new Promise((done) => child.once("exit", (exitCode, signal) => done({ exitCode, signal })));
}
async function startChild(launch) {
  const { command, directory, env, outlivesUs = false, record } = launch;
  if (!existsSync3(directory)) return { error: `The directory ${directory} does not exist.` };
  const invocation = invocationOf(command, { env, directory });
  if ("error" in invocation) return invocation;
  const mark = randomUUID2();
  record?.({ leader: null, started: null, mark });
  const pipes = realPipes(outlivesUs);
  try {
    const child = (0, import_cross_spawn.default)(invocation.file, invocation.args, {
      cwd: directory,
      env: withVariables(env, { [MARKS]: [env[MARKS], mark].filter(Boolean).join(",") }),
      stdio: ["ignore", ...pipes?.writers ?? ["pipe", "pipe"]],
      // On Windows it would open a console instead.
      detached: process.platform !== "win32",
      windowsHide: true
    });
    if (child.pid === void 0) throw (await once(child, "error"))[0];
    const readers = pipes?.readers ?? [child.stdout, child.stderr];
    const tree = { leader: child.pid, started: startOf(child.pid), mark };
    record?.(tree);
    return {
      tree,
      readers,
      exited: exitOf(child),
      abandon: () => [child, ...readers].forEach((handle) => handle.unref())
    };
  } catch (error) {
    for (const reader of pipes?.readers ?? []) reader.destroy();
    return { error: startFault(invocation.file, error) };
  } finally {
    pipes?.closeWriters();
  }
}

// src/system/process/run.ts
var PATIENCE_MS = 3e3;
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var NO_EXIT = { exitCode: null, signal: null };
function neverStarted(request, error) {
  const startError = error && request.redactor.text(error);
  const log = new LogFile(request.log);
  if (startError) {
    log.write(`${startError}
`);
    void request.output(`${startError}
`);
  }
  log.close();
  const outcome = { ...NO_EXIT, timedOut: false, cancelled: error === null, startError, durationMs: 0 };
  return {
    result: { ...outcome, log: request.log, tail: log.tail() },
    release: () => Promise.resolve(),
    leave: () => void 0
  };
}
function firstEvent(child, { timeoutMs, cancel }) {
  return new Promise((resolve2) => {
    const finish = (event) => {
      clearTimeout(timer);
      cancel.removeEventListener("abort", onCancel);
      resolve2(event);
    };
    const onCancel = () => finish("cancel");
    const timer = setTimeout(finish, Math.min(timeoutMs, LONGEST_TIMER_MS), "timeout");
    cancel.addEventListener("abort", onCancel);
    if (cancel.aborted) onCancel();
    void child.exited.then(() => finish("exit"));
  });
}
async function runProcess(request) {
  if (request.cancel.aborted) return neverStarted(request, null);
  const began = performance.now();
  const child = await startChild(request);
  if ("error" in child) return neverStarted(request, child.error);
  const relay = new Relay(child.readers, request);
  const isOverdue = (waitedMs) => waitedMs >= (request.cancel.aborted ? request.patienceOnCancelMs : PATIENCE_MS);
  const event = await firstEvent(child, request);
  if (event !== "exit") await interruptTree(child.tree, isOverdue);
  const exit = await Promise.race([child.exited, sleep2(500, NO_EXIT, { ref: false })]);
  const durationMs = Math.round(performance.now() - began);
  const outcome = { ...exit, timedOut: event === "timeout", cancelled: event === "cancel", startError: null };
  return {
    result: { ...outcome, durationMs, log: request.log, tail: await relay.settle() },
    async release(reach) {
      await endTree(child.tree, { isOverdue, reach });
      relay.close();
      child.abandon();
    },
    leave: () => child.abandon()
  };
}

// src/run/child-environment.ts
import { mkdirSync as mkdirSync2, writeFileSync as writeFileSync3 } from "node:fs";
import { join as join3, resolve } from "node:path";
var ACTION_ONLY = /^(?:INPUT_|STATE_|ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i;
var WRITTEN_BY_SCRIPTS = ["GITHUB_OUTPUT", "GITHUB_ENV", "GITHUB_PATH", "GITHUB_STEP_SUMMARY"];
function additionsOf({ profile, options }, root) {
  return {
    variables: { ...profile.env, ...options.env },
    path: profile.path.map((folder) => resolve(root, folder))
  };
}
function childEnvironment(host, additions, platform = process.platform) {
  const inherited = Object.fromEntries(Object.entries(host).filter(([name]) => !ACTION_ONLY.test(name)));
  const variables = { CI: variable(host, "CI", platform) ?? "true", ...additions.variables };
  return withFirstOnPath(withVariables(inherited, variables, platform), additions.path, platform);
}
function standInCommandFiles(host, folder) {
  const standIns = WRITTEN_BY_SCRIPTS.filter((name) => host[name]).map(
    (name) => [name, join3(folder, name)]
  );
  if (standIns.length > 0) mkdirSync2(folder, { recursive: true });
  for (const [, file] of standIns) writeFileSync3(file, "");
  return Object.fromEntries(standIns);
}

// src/run/file-name.ts
import { createHash } from "node:crypto";
var LONGEST = 100;
function fileNameFor(id) {
  const readable = id.replaceAll("/", "--").replaceAll(":", "-");
  const safe = readable.replace(/[^\w.@-]+|^\.|\.$/g, "_").slice(0, LONGEST);
  return safe === readable ? safe : `${safe}-${createHash("sha256").update(id).digest("hex").slice(0, 8)}`;
}

// src/run/worksite.ts
var PATIENCE_ON_CANCEL_MS = 1e3;
var CLEAN_UP_PATIENCE_ON_CANCEL_MS = 200;
var Worksite = class _Worksite {
  constructor(entry, surroundings) {
    this.entry = entry;
    this.surroundings = surroundings;
    this.scratch = join4(entry.folder, "scratch");
    mkdirSync3(this.scratch, { recursive: true });
    this.env = withVariables(childEnvironment(surroundings.env, entry.additions), {
      ...standInCommandFiles(surroundings.env, join4(entry.folder, "command-files")),
      PWD: entry.directory,
      TIERGATE_SCRATCH: this.scratch
    });
    surroundings.redactor.addVariables(entry.additions.variables);
    surroundings.journal.put(entry);
  }
  entry;
  surroundings;
  env;
  scratch;
  unreleased = [];
  launches = 0;
  static open(work, session, output) {
    const { env, redactor } = session;
    redactor.addVariables(work.additions.variables);
    const secretNames = Object.entries({ ...env, ...work.additions.variables }).filter(([, value = ""]) => redactor.text(value) === "***").map(([name]) => name);
    const folder = realpathSync(mkdtempSync2(join4(tmpdir3(), "tiergate-step-")));
    const logs = join4(session.outputDirectory, "logs");
    return new _Worksite(
      { ...work, folder, secretNames, trees: [], failed: false },
      { env, redactor, mask: (secret) => session.mask(secret), journal: journalOf(session), logs, output }
    );
  }
  /** What the command leaves running lives until `release` or `cleanUp`. */
  async run(phase, command, { cancel, extraEnv = {} }) {
    const { redactor, mask, output } = this.surroundings;
    const { directory, timeoutMs, trees } = this.entry;
    const isCleanUp = phase !== "setup" && phase !== "run";
    const followsSetup = trees.some((tree) => tree.phase === "setup");
    if (!cancel.aborted && (phase !== "run" || followsSetup)) {
      void output(redactor.text(`[${phase}] ${commandText(command).trim()}
`));
    }
    const finished = await runProcess({
      command,
      directory,
      env: withVariables(this.env, extraEnv),
      outlivesUs: phase === "setup",
      log: this.nextLog(phase),
      redactor,
      mask,
      output,
      cancel,
      timeoutMs: isCleanUp ? cleanUpTimeoutMs(timeoutMs) : timeoutMs,
      patienceOnCancelMs: isCleanUp ? CLEAN_UP_PATIENCE_ON_CANCEL_MS : PATIENCE_ON_CANCEL_MS,
      record: (tree) => this.note({ trees: [...trees, { ...tree, phase }] })
    });
    this.unreleased.push({ phase, process: finished });
    return finished.result;
  }
  /** Ends what the commands of one phase, or of all, left running. */
  async release(only) {
    const due = this.unreleased.filter(({ phase }) => phase === (only ?? phase));
    this.unreleased = this.unreleased.filter((one) => !due.includes(one));
    await Promise.all(due.map(({ phase, process: process2 }) => process2.release(phase === "setup" ? "tree" : "group")));
  }
  /** Tears down and verifies. What `cancel` cuts short stays in the journal, with what the set-up started. */
  async cleanUp(cancel) {
    if (!this.entry.owed.teardown) await this.release();
    const teardown = await this.runOwed("teardown", cancel);
    const verifyTeardown = this.entry.owed.teardown ? null : await this.runOwed("verify-teardown", cancel);
    const unfinished = Object.values(this.entry.owed).some(Boolean);
    if (unfinished) this.leaveRunning();
    else await this.finish();
    return { teardown, verifyTeardown, keptFolder: unfinished || this.entry.failed ? this.scratch : null };
  }
  async runOwed(phase, cancel) {
    const command = this.entry.owed[phase];
    if (!command) return null;
    const result = await this.run(phase, command, { cancel });
    if (result.cancelled) return result;
    this.note({
      owed: { ...this.entry.owed, [phase]: null },
      failed: this.entry.failed || !succeeded(result)
    });
    return result;
  }
  leaveRunning() {
    for (const { process: process2 } of this.unreleased.splice(0)) process2.leave();
  }
  async finish() {
    await this.release();
    try {
      if (!this.entry.failed) rmSync3(this.entry.folder, { recursive: true, force: true, maxRetries: 2 });
    } catch {
    }
    this.surroundings.journal.remove(this.entry);
  }
  nextLog(phase) {
    const retry = phase === "run" ? this.launches++ : 0;
    const suffix = phase === "run" ? retry > 0 ? `.retry-${retry}` : "" : `.${phase}`;
    return join4(this.surroundings.logs, `${fileNameFor(this.entry.id)}${suffix}.log`);
  }
  note(change) {
    this.entry = { ...this.entry, ...change };
    this.surroundings.journal.put(this.entry);
  }
};

export {
  succeeded,
  cleanUpTimeoutMs,
  variable,
  endTree,
  Journal,
  redactorOf,
  findProgram,
  whyNotFound,
  runProcess,
  additionsOf,
  childEnvironment,
  fileNameFor,
  Worksite
};
