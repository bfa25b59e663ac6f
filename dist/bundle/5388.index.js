export const id=5388,ids=[5388],modules={15388:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{JobLog:()=>JobLog});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598),node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__),_actions_core__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22285),_render_paint_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
15114),_render_shorten_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(95427);const PROBLEM_MATCHERS=`tsc eslint-stylish eslint-compact go python csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);function inert(text){return(0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_3__.TN)(text).replaceAll("##[","## [")}class JobLog{colour=!process.env.NO_COLOR;stopToken=null;isAtLineStart=!0;hasRemovedMatchers=!1;drained;constructor(){
process.stdout.on("error",()=>{})}begin(title){this.removeMatchers(),(0,_actions_core__WEBPACK_IMPORTED_MODULE_1__.Oh)(inert(title))}output(text){if(text==="")return this.drained;if(this.stopCommands(),
this.isAtLineStart=text.endsWith(`
`),!(process.stdout.write(text)||!process.stdout.writable))return this.drained??=this.nextDrain()}end(outcome,passed){this.resumeCommands(),(0,_actions_core__WEBPACK_IMPORTED_MODULE_1__.N4)();const mark=(0,_render_paint_js__WEBPACK_IMPORTED_MODULE_2__.
C)(this.colour)(passed?"green":"red",passed?"\u2713":"\u2717");process.stdout.write(`${mark} ${inert(outcome)}
`)}mask(secret){this.resumeCommands(),(0,_actions_core__WEBPACK_IMPORTED_MODULE_1__.Pq)(secret)}print(text){this.output(text),this.resumeCommands()}removeMatchers(){this.hasRemovedMatchers||(this.hasRemovedMatchers=
!0,this.resumeCommands(),process.stdout.write(PROBLEM_MATCHERS.map(owner=>`::remove-matcher owner=${owner}::
`).join("")))}stopCommands(){this.stopToken===null&&(this.stopToken=(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),process.stdout.write(`::stop-commands::${this.stopToken}
`))}resumeCommands(){this.stopToken!==null&&(process.stdout.write(`${this.isAtLineStart?"":`
`}::${this.stopToken}::
`),this.stopToken=null)}nextDrain(){return new Promise(resolve=>{const done=()=>{process.stdout.off("drain",done).off("close",done),this.drained=void 0,resolve()};process.stdout.on("drain",done).on("c\
lose",done)})}}}),15114:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C:()=>painter});const CODES={bold:1,dim:2,red:31,green:32,yellow:33,
cyan:36};function painter(colour){return(style,text)=>colour&&text?`\x1B[${CODES[style]}m${text}\x1B[0m`:text}})};
