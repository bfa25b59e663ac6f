export const id=1243,ids=[1243],modules={94907:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{_K:()=>gitEnvironment,bd:()=>GIT_SETTINGS,
rf:()=>enclosingCheckout,s0:()=>gitBytes});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421),node_child_process__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_child_process__WEBPACK_IMPORTED_MODULE_0__),node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024),node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__),
node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__),_native_path_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
24158);const GIT_SETTINGS=["-c","core.quotePath=false","-c","core.fsmonitor=false"],REPOSITORY_VARIABLES=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function enclosingCheckout(directory){if((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.
existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory,".git")))return directory;const parent=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(directory);return parent===directory?null:
enclosingCheckout(parent)}function jobCheckout(directory){const{GITHUB_ACTIONS:inJob,GITHUB_WORKSPACE:workspace=""}=process.env;if(inJob!=="true"||!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(
workspace)||!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(directory))return{};const checkout=enclosingCheckout((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(directory));return checkout===
null||(0,_native_path_js__WEBPACK_IMPORTED_MODULE_3__.R)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(workspace),checkout)===null?{}:{GIT_DIR:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout,
".git"),GIT_WORK_TREE:checkout}}function gitEnvironment(directory){const env={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[name,value]of Object.entries(process.env))value!==void 0&&!REPOSITORY_VARIABLES.
test(name)&&(env[name]=value);return{...env,...jobCheckout(directory)}}function gitBytes(root,args,options={}){const{status,stdout}=(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("git",
[...GIT_SETTINGS,...args],{cwd:root,env:{...gitEnvironment(root),...options.env},input:options.input??"",maxBuffer:1/0,windowsHide:!0});return status===0?stdout:null}}),51243:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>gitOnline,git:()=>git,parentsOfHead:()=>parentsOfHead});var _actions_exec__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(49905),_model_problem_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
84860),_git_sync_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(94907);async function git(root,args,env={}){try{const{exitCode,stdout,stderr}=await(0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__.H)(
"git",[..._git_sync_js__WEBPACK_IMPORTED_MODULE_2__.bd,...args],{cwd:root,env:{...(0,_git_sync_js__WEBPACK_IMPORTED_MODULE_2__._K)(root),...env},silent:!0,ignoreReturnCode:!0});return{ok:exitCode===0,
stdout,stderr}}catch(error){return{ok:!1,stdout:"",stderr:(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(error)}}}function loginVariables({server,token}){const key=`http.${server}/.extra\
header`,first=Number(process.env.GIT_CONFIG_COUNT??0);return{GIT_CONFIG_COUNT:String(first+2),[`GIT_CONFIG_KEY_${first}`]:key,[`GIT_CONFIG_VALUE_${first}`]:"",[`GIT_CONFIG_KEY_${first+1}`]:key,[`GIT_C\
ONFIG_VALUE_${first+1}`]:`Authorization: Basic ${btoa(`x-access-token:${token}`)}`}}async function gitOnline(root,args,login){const result=await git(root,args);return result.ok||!login?result:git(root,
args,loginVariables(login))}async function parentsOfHead(root){const[header=""]=(await git(root,["cat-file","commit","HEAD"])).stdout.split(`

`,1);return[...header.matchAll(/^parent (\w+)$/gm)].flatMap(([,parent])=>parent??[])}}),24158:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{R:()=>pathWithin,p:()=>shownPath});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
function pathWithin(folder,path){const inside=(0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder,path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep,"/");return inside===".."||inside.startsWith(
"../")||(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(inside)?null:inside||"."}function shownPath(root,path){return pathWithin(root,path)??path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.
sep,"/")}})};
