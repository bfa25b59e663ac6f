export const id=8074,ids=[8074],modules={18074:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{withPlaces:()=>withPlaces});var _record_excerpts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(24481);const LINES_AROUND=2,MOST_EXCERPTS=1e3;function withExcerpts(findings,{tree,redactor}){const read=(0,_record_excerpts_js__WEBPACK_IMPORTED_MODULE_0__.
D)(tree,redactor);let room=MOST_EXCERPTS;return findings.map(finding=>{const{kind,file,line}=finding;if(kind!=="test"||file===null||line===null||room--<=0)return finding;const excerpt=read(file,{first:line-
LINES_AROUND,last:line+LINES_AROUND});return excerpt&&excerpt.first_line+excerpt.lines.length>line?{...finding,excerpt}:finding})}async function withPlaces(results,context){const findings=withExcerpts(
results.findings,context),{change,cancel}=context.host;if(change?.event!=="pull-request"||cancel.aborted)return{...results,findings};const{placedOnHead}=await Promise.all([__webpack_require__.e(9905),
__webpack_require__.e(9429)]).then(__webpack_require__.bind(__webpack_require__,9429));return{...results,findings:await placedOnHead(findings,context.root,change,context.host.gitLogin)}}}),24481:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>excerptReader});var _render_shorten_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95427);const WIDTH=240;function excerptReader(tree,redactor){const own=new Set(
tree.files),read=new Map;function linesOf(file){const text=own.has(file)&&tree.read(file)?.trimEnd()||"",lines=redactor.text(text).split(`
`);return text&&lines.length===text.split(`
`).length?lines:[]}return(file,{first,last})=>{const all=read.get(file)??linesOf(file);read.set(file,all);const start=Math.max(1,first),lines=all.slice(start-1,last).map(line=>(0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_0__.
$Q)(line,WIDTH));return lines.length>0?{first_line:start,lines}:null}}})};
