export const id=9507,ids=[9507],modules={7271:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{CQ:()=>originText,S5:()=>durationText,TM:()=>firstLine,
fL:()=>percentText,hS:()=>counted,wh:()=>plainText});const CONTROL=/[\x00-\x08\x0b-\x1f\x7f]/,ESCAPES_AND_CONTROLS=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function plainText(text){return CONTROL.test(text)?text.replace(ESCAPES_AND_CONTROLS,"").replace(/\r\n?/g,`
`):text}function firstLine(text){return text.trimStart().split(`
`,1)[0]??""}function counted(count,noun,plural=`${noun}s`){return`${String(count).replace(/\B(?=(\d{3})+$)/g,",")} ${count===1?noun:plural}`}function durationText(ms){if(ms<999.5)return`${Math.round(ms)}\
 ms`;if(ms<59950)return`${Number((ms/1e3).toFixed(1))} s`;const seconds=Math.round(ms/1e3);return`${Math.floor(seconds/60)} min${seconds%60?` ${seconds%60} s`:""}`}function percentText(percent){return`${Math.
floor(percent*100+1e-9)/100}%`}function originText({commit,uncommitted}){return commit===null?"in an earlier run":`on ${commit.slice(0,7)}${uncommitted?" with uncommitted changes":""}`}}),95427:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$Q:()=>clip,Dt:()=>firstFew,TN:()=>oneLine,UV:()=>firstLines,Wp:()=>clipBytes,w$:()=>lastLines});var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
7271);const ELLIPSIS="\u2026";function clip(text,width){return text.length<=width?text:text.slice(0,width-1).replace(/[\ud800-\udbff]$/,"")+ELLIPSIS}function clipBytes(text,maxBytes){if(Buffer.byteLength(
text)<=maxBytes)return text;const room=new Uint8Array(Math.max(0,maxBytes-Buffer.byteLength(ELLIPSIS)));return text.slice(0,new TextEncoder().encodeInto(text,room).read)+ELLIPSIS}function oneLine(text){
return(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.wh)(text).replace(/[^\S ]\s*/g," ").trim()}function linesOf(text){return(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.wh)(text).replace(
/^\n+/,"").trimEnd().split(`
`)}function firstLines(text,{lines,width}){const all=linesOf(text),kept=all.slice(0,lines).map(line=>clip(line,width));return all.length>lines&&kept.push(`${ELLIPSIS} ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.
hS)(all.length-lines,"more line")}`),kept.join(`
`)}function lastLines(text,{lines,width}){const all=linesOf(text),kept=all.slice(-lines).map(line=>clip(line,width));return all.length>lines&&kept.unshift(`${ELLIPSIS} ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.
hS)(all.length-lines,"earlier line")}`),kept.join(`
`)}function firstFew(items,limit,show){const shown=items.slice(0,limit).map(item=>show(item));return items.length>limit&&shown.push(`${ELLIPSIS} and ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.
hS)(items.length-limit,"more","more")}`),shown}}),22285:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{N4:()=>endGroup,z3:()=>error,
V4:()=>getInput,pq:()=>info,lm:()=>notice,LZ:()=>saveState,uH:()=>setOutput,Pq:()=>setSecret,Oh:()=>startGroup,$e:()=>warning});var external_os_=__webpack_require__(70857);function utils_toCommandValue(input){
return input==null?"":typeof input=="string"||input instanceof String?input:JSON.stringify(input)}function toCommandProperties(annotationProperties){return Object.keys(annotationProperties).length?{title:annotationProperties.
title,file:annotationProperties.file,line:annotationProperties.startLine,endLine:annotationProperties.endLine,col:annotationProperties.startColumn,endColumn:annotationProperties.endColumn}:{}}function command_issueCommand(command,properties,message){
const cmd=new Command(command,properties,message);process.stdout.write(cmd.toString()+external_os_.EOL)}function command_issue(name,message=""){command_issueCommand(name,{},message)}const CMD_STRING="\
::";class Command{constructor(command,properties,message){command||(command="missing.command"),this.command=command,this.properties=properties,this.message=message}toString(){let cmdStr=CMD_STRING+this.
command;if(this.properties&&Object.keys(this.properties).length>0){cmdStr+=" ";let first=!0;for(const key in this.properties)if(this.properties.hasOwnProperty(key)){const val=this.properties[key];val&&
(first?first=!1:cmdStr+=",",cmdStr+=`${key}=${escapeProperty(val)}`)}}return cmdStr+=`${CMD_STRING}${escapeData(this.message)}`,cmdStr}}function escapeData(s){return utils_toCommandValue(s).replace(/%/g,
"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function escapeProperty(s){return utils_toCommandValue(s).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,
"%2C")}var external_crypto_=__webpack_require__(76982),external_fs_=__webpack_require__(79896);function file_command_issueFileCommand(command,message){const filePath=process.env[`GITHUB_${command}`];if(!filePath)
throw new Error(`Unable to find environment variable for file command ${command}`);if(!external_fs_.existsSync(filePath))throw new Error(`Missing file at path: ${filePath}`);external_fs_.appendFileSync(
filePath,`${utils_toCommandValue(message)}${external_os_.EOL}`,{encoding:"utf8"})}function file_command_prepareKeyValueMessage(key,value){const delimiter=`ghadelimiter_${external_crypto_.randomUUID()}`,
convertedValue=utils_toCommandValue(value);if(key.includes(delimiter))throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);if(convertedValue.includes(delimiter))throw new Error(
`Unexpected input: value should not contain the delimiter "${delimiter}"`);return`${key}<<${delimiter}${external_os_.EOL}${convertedValue}${external_os_.EOL}${delimiter}`}var external_path_=__webpack_require__(
16928);const oidc_utils_OidcClient={getIDToken(){throw new Error("getIDToken is not in the bundle.")}};function toPosixPath(pth){return pth.replace(/[\\]/g,"/")}function toWin32Path(pth){return pth.replace(
/[/]/g,"\\")}function toPlatformPath(pth){return pth.replace(/[/\\]/g,path.sep)}var __awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){
resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){
reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},ExitCode;(function(ExitCode2){
ExitCode2[ExitCode2.Success=0]="Success",ExitCode2[ExitCode2.Failure=1]="Failure"})(ExitCode||(ExitCode={}));function exportVariable(name,val){const convertedVal=toCommandValue(val);if(process.env[name]=
convertedVal,process.env.GITHUB_ENV||"")return issueFileCommand("ENV",prepareKeyValueMessage(name,val));issueCommand("set-env",{name},convertedVal)}function setSecret(secret){command_issueCommand("add\
-mask",{},secret)}function addPath(inputPath){process.env.GITHUB_PATH||""?issueFileCommand("PATH",inputPath):issueCommand("add-path",{},inputPath),process.env.PATH=`${inputPath}${path.delimiter}${process.
env.PATH}`}function getInput(name,options){const val=process.env[`INPUT_${name.replace(/ /g,"_").toUpperCase()}`]||"";if(options&&options.required&&!val)throw new Error(`Input required and not supplie\
d: ${name}`);return options&&options.trimWhitespace===!1?val:val.trim()}function getMultilineInput(name,options){const inputs=getInput(name,options).split(`
`).filter(x=>x!=="");return options&&options.trimWhitespace===!1?inputs:inputs.map(input=>input.trim())}function getBooleanInput(name,options){const trueValue=["true","True","TRUE"],falseValue=["false",
"False","FALSE"],val=getInput(name,options);if(trueValue.includes(val))return!0;if(falseValue.includes(val))return!1;throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\

Support boolean input list: \`true | True | TRUE | false | False | FALSE\``)}function setOutput(name,value){if(process.env.GITHUB_OUTPUT||"")return file_command_issueFileCommand("OUTPUT",file_command_prepareKeyValueMessage(
name,value));process.stdout.write(external_os_.EOL),command_issueCommand("set-output",{name},utils_toCommandValue(value))}function setCommandEcho(enabled){issue("echo",enabled?"on":"off")}function setFailed(message){
process.exitCode=ExitCode.Failure,error(message)}function isDebug(){return process.env.RUNNER_DEBUG==="1"}function debug(message){issueCommand("debug",{},message)}function error(message,properties={}){
command_issueCommand("error",toCommandProperties(properties),message instanceof Error?message.toString():message)}function warning(message,properties={}){command_issueCommand("warning",toCommandProperties(
properties),message instanceof Error?message.toString():message)}function notice(message,properties={}){command_issueCommand("notice",toCommandProperties(properties),message instanceof Error?message.toString():
message)}function info(message){process.stdout.write(message+external_os_.EOL)}function startGroup(name){command_issue("group",name)}function endGroup(){command_issue("endgroup")}function group(name,fn){
return __awaiter(this,void 0,void 0,function*(){startGroup(name);let result;try{result=yield fn()}finally{endGroup()}return result})}function saveState(name,value){if(process.env.GITHUB_STATE||"")return file_command_issueFileCommand(
"STATE",file_command_prepareKeyValueMessage(name,value));command_issueCommand("save-state",{name},utils_toCommandValue(value))}function getState(name){return process.env[`STATE_${name}`]||""}function getIDToken(aud){
return __awaiter(this,void 0,void 0,function*(){return yield OidcClient.getIDToken(aud)})}})};
