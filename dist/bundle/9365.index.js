export const id=9365,ids=[9365],modules={89365:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{annotateInLog:()=>annotateInLog,remark:()=>remark});
var _actions_core__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22285),_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(7271),_render_shorten_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
95427);const SLOTS=10,MESSAGE_WIDTH=4096,COMMANDS={error:_actions_core__WEBPACK_IMPORTED_MODULE_0__.z3,warning:_actions_core__WEBPACK_IMPORTED_MODULE_0__.$e,notice:_actions_core__WEBPACK_IMPORTED_MODULE_0__.
lm};function remark(level,message){return{level,title:"Tiergate",message,details:null,file:null,line:null,endLine:null,column:null}}function withinSlots(annotations){const first=(level,slots)=>annotations.
filter(annotation=>annotation.level===level).slice(0,slots),serious=[...first("error",SLOTS),...first("warning",SLOTS)];if(serious.length+first("notice",SLOTS).length===annotations.length)return[...annotations];
const shown=[...serious,...first("notice",SLOTS-1)],rest=(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__.hS)(annotations.length-shown.length,"more finding has","more findings have");return[...shown,
remark("notice",`${rest} no annotation, since GitHub limits their number. See the job summary.`)]}function annotateInLog(annotations){for(const{level,title,message,file,line,endLine,column}of withinSlots(
annotations))COMMANDS[level]((0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(message,MESSAGE_WIDTH),{title,file:file??void 0,startLine:line??void 0,endLine:endLine===line?void 0:endLine??void 0,
startColumn:column??void 0})}})};
