var import_node_path = require("node:path");
var import_launch = require("./launch.cjs");
const USERS_TRX_LOGGER = /(^|\s)(--logger|-l)[\s:=]"?trx/i;
function usesTestingPlatform(directory) {
  const choice = ["global.json", "dotnet.config"].map((name) => (0, import_launch.textOf)((0, import_node_path.join)(directory, name))).join("");
  if (choice.includes("Microsoft.Testing.Platform")) return true;
  return (0, import_node_path.dirname)(directory) !== directory && usesTestingPlatform((0, import_node_path.dirname)(directory));
}
(0, import_launch.serve)(({ program, args, settings }) => {
  if (args[0] !== "test") return null;
  const stepsAside = USERS_TRX_LOGGER.test(args.join(" ")) || usesTestingPlatform(process.cwd());
  const logger = stepsAside ? [] : ["--logger", `trx;LogFilePrefix=${(0, import_launch.resultsFile)(settings, "dotnet-test", "run")}`];
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return (0, import_launch.run)(program, [...args.slice(0, end), ...logger, ...args.slice(end)], { runsTests: true });
});
