export const id=5229,ids=[5229],modules={45229:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{explainDetection:()=>explainDetection});var _model_command_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
44534),_model_tiers_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(69366),_ci_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(82520),_paint_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
15114),_shorten_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95427),_terminal_layout_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(56245);function evidenceText({file,line,what}){return file===
null?what:`${file}${line===null?"":`:${line}`}: ${what}`}function preparationText({command,directory}){return(0,_model_command_js__WEBPACK_IMPORTED_MODULE_1__.jt)(command)+(directory==="."?"":` (in ${directory}\
)`)}function installsOf({profile}){return profile.installRequired?profile.install.map(preparationText):[]}function missingOf({profile}){return profile.blockers.map(({cause,remedy})=>`${cause} ${remedy}`)}
function factsOf(step,above){const{profile,options,coverageTarget}=step,unlessRepeated=textsOf=>{const texts=textsOf(step);return texts.length>0&&above&&textsOf(above).join()===texts.join()?["as above"]:
texts};return{with:[...Object.entries(profile.env).map(_model_command_js__WEBPACK_IMPORTED_MODULE_1__.pP),...Object.keys(options.env)],because:step.source.map(evidenceText),runs:step.whyItRuns?[step.whyItRuns]:
[],install:unlessRepeated(installsOf),build:(step.build.length>0?step.build:profile.build).map(preparationText),first:profile.prerequisites.map(preparationText),target:coverageTarget===null?[]:[`${coverageTarget}\
%`],shares:step.servedBy===null?[]:[`the run of ${step.servedBy}`],missing:unlessRepeated(missingOf)}}function stepLines(step,facts,paint){const notes=[step.check,step.profile.framework].filter(Boolean).
join(", ");return[`  ${step.directory==="."?"":`${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__.TN)(step.directory)} `}$ ${paint("cyan",(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__.TN)((0,_model_command_js__WEBPACK_IMPORTED_MODULE_1__.
jt)(step.command)))}${notes&&paint("dim",`  (${notes})`)}`,...Object.entries(facts).flatMap(([label,texts])=>texts.map(text=>`      ${paint(label==="missing"||label==="not run"?"yellow":"dim",label.padEnd(
8))}${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__.TN)(text)}`))]}function tierLines({plan:{steps,leftOut}},paint){return _model_tiers_js__WEBPACK_IMPORTED_MODULE_3__.iB.flatMap(tier=>{const lines=[...steps.
flatMap((step,index)=>step.tier===tier?stepLines(step,factsOf(step,steps[index-1]),paint):[]),...leftOut.flatMap(({step,why})=>step.tier===tier?stepLines(step,{because:step.source.map(evidenceText),"n\
ot run":[why]},paint):[])];return lines.length>0?[paint("bold",tier),...lines]:[`${paint("bold",tier)} ${paint("dim","UNAVAILABLE")}`]})}function ciTable({ci},paint){const rows=(0,_ci_js__WEBPACK_IMPORTED_MODULE_4__.
G)(ci).map(({entry,status,command,detail})=>[paint(entry.status==="covered"?"green":"yellow",status),paint("dim",(0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_5__.n8)(`${entry.file.replace(".github/\
workflows/","")}:${entry.line}`)),(0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_5__.n8)(command,60),(0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_5__.n8)(detail)]);return rows.length>0?["",paint("\
bold",(0,_ci_js__WEBPACK_IMPORTED_MODULE_4__.T)(ci,"would run here")),...(0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_5__.YB)(rows).map(row=>`  ${row}`)]:[]}function explainDetection(planned,{colour}){
const{detection}=planned,paint=(0,_paint_js__WEBPACK_IMPORTED_MODULE_0__.C)(colour),{failure}=detection,list=(title,sentences)=>sentences.length===0?[]:["",paint("bold",title),...sentences.map(sentence=>`\
  - ${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__.TN)(sentence)}`)],remedy=failure?.whatFailed==="no_harness_detectable"?" Give one with `command`, or under `tiers` in tiergate.yml.":"";return[...tierLines(
planned,paint),...ciTable(planned,paint),...list("Not run",detection.risks),...list("Warnings",detection.warnings),...failure?["",paint("red",(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__.TN)(failure.detail))+
remedy]:[],""].join(`
`)}})};
