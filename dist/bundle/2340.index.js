export const id=2340,ids=[2340],modules={44534:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{XW:()=>quoteWord,jt:()=>commandText,pP:()=>assignmentText});
function quoteWord(word){return/^[\w@%+=:,./-]+$/.test(word)?word:`'${word.replaceAll("'","'\\''")}'`}function commandText(command){return typeof command=="string"?command:command.map(quoteWord).join(
" ")}function assignmentText([name,value]){return`${name}=${quoteWord(value)}`}}),90840:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
m:()=>lineAt,q:()=>spaces});function lineAt(text,offset){let line=1;for(let at=text.indexOf(`
`);at>=0&&at<offset;at=text.indexOf(`
`,at+1))line++;return line}function spaces(text){return text.replace(/[^\n]/g," ")}}),29629:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$6:()=>textAt,Zd:()=>textTableAt,af:()=>tableAt,bI:()=>isTable,fK:()=>valueAt,gT:()=>listAt,i1:()=>textsAt});function isTable(value){return typeof value=="object"&&value!==null&&!Array.isArray(value)}
function valueAt(data,...keys){return keys.reduce((value,key)=>typeof value=="object"&&value!==null&&Object.hasOwn(value,key)?value[key]:void 0,data)}function tableAt(data,...keys){const value=valueAt(
data,...keys);return isTable(value)?value:{}}function listAt(data,...keys){const value=valueAt(data,...keys);return Array.isArray(value)?value:value==null?[]:[value]}function textAt(data,...keys){const value=valueAt(
data,...keys);return typeof value=="number"||typeof value=="boolean"||typeof value=="bigint"?String(value):typeof value=="string"?value:null}function textsAt(data,...keys){return listAt(data,...keys).
flatMap(item=>textAt(item)??[])}function textTableAt(data,...keys){return Object.fromEntries(Object.entries(tableAt(data,...keys)).flatMap(([key,value])=>{const text=textAt(value);return text===null?[]:
[[key,text]]}))}}),39247:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>readJsonc,V:()=>readJson});var strip_json_comments__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
91115),_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90840),_manifest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53224);const TOKEN=/("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]/g;
function lineOfKey(json,keys){let depth=0,found=0,offset=0;for(const{0:token,1:name,2:colon,index}of json.matchAll(TOKEN)){if(name===void 0&&(depth+="[{".includes(token)?1:-1),found===keys.length||colon&&
depth<=found)break;name&&colon&&depth===found+1&&JSON.parse(name)===keys[found]&&(found++,offset=index)}return(0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__.m)(json,offset)}function parseJson(json){
return{data:JSON.parse(json),lineOf:keys=>lineOfKey(json,keys)}}const readJson=(0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__.r)(parseJson),readJsonc=(0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__.r)(text=>parseJson(
(0,strip_json_comments__WEBPACK_IMPORTED_MODULE_2__.A)(text,{trailingCommas:!0})))}),53224:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{r:()=>manifestReader});var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(84860),_data_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29629);function manifestOf(path,parse){try{
const{data,lineOf}=parse();if(data!==null&&!(0,_data_js__WEBPACK_IMPORTED_MODULE_1__.bI)(data))throw new Error("Its top level is not a table of keys and values");return{path,data:data??{},error:null,lineOf:(...keys)=>lineOf(
keys)}}catch(error){const[firstLine=""]=(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__.messageOf)(error).split(`
`);return{path,data:{},error:firstLine.replace(/[.:]$/,""),lineOf:()=>1}}}function manifestReader(parse){const byTree=new WeakMap;return(tree,path)=>{const known=byTree.get(tree)??new Map;if(byTree.set(
tree,known),!known.has(path)){const text=tree.read(path);known.set(path,text===null?null:manifestOf(path,()=>parse(text)))}return known.get(path)??null}}}),91115:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>stripJsonComments});const singleComment=Symbol("singleComment"),multiComment=Symbol("multiComment"),stripWithoutWhitespace=()=>"",stripWithWhitespace=(string,start,end)=>string.
slice(start,end).replace(/[^ \t\r\n]/g," "),isEscaped=(jsonString,quotePosition)=>{let index=quotePosition-1,backslashCount=0;for(;jsonString[index]==="\\";)index-=1,backslashCount+=1;return!!(backslashCount%
2)};function stripJsonComments(jsonString,{whitespace=!0,trailingCommas=!1}={}){if(typeof jsonString!="string")throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\
\``);const strip=whitespace?stripWithWhitespace:stripWithoutWhitespace;let isInsideString=!1,isInsideComment=!1,offset=0,buffer="",result="",commaIndex=-1;for(let index=0;index<jsonString.length;index++){
const currentCharacter=jsonString[index],nextCharacter=jsonString[index+1];if(!isInsideComment&&currentCharacter==='"'&&(isEscaped(jsonString,index)||(isInsideString=!isInsideString)),!isInsideString)
if(!isInsideComment&&currentCharacter+nextCharacter==="//")buffer+=jsonString.slice(offset,index),offset=index,isInsideComment=singleComment,index++;else if(isInsideComment===singleComment&&currentCharacter+
nextCharacter===`\r
`){index++,isInsideComment=!1,buffer+=strip(jsonString,offset,index),offset=index;continue}else if(isInsideComment===singleComment&&currentCharacter===`
`)isInsideComment=!1,buffer+=strip(jsonString,offset,index),offset=index;else if(!isInsideComment&&currentCharacter+nextCharacter==="/*"){buffer+=jsonString.slice(offset,index),offset=index,isInsideComment=
multiComment,index++;continue}else if(isInsideComment===multiComment&&currentCharacter+nextCharacter==="*/"){index++,isInsideComment=!1,buffer+=strip(jsonString,offset,index+1),offset=index+1;continue}else
trailingCommas&&!isInsideComment&&(commaIndex!==-1?currentCharacter==="}"||currentCharacter==="]"?(buffer+=jsonString.slice(offset,index),result+=strip(buffer,0,1)+buffer.slice(1),buffer="",offset=index,
commaIndex=-1):currentCharacter!==" "&&currentCharacter!=="	"&&currentCharacter!=="\r"&&currentCharacter!==`
`&&(buffer+=jsonString.slice(offset,index),offset=index,commaIndex=-1):currentCharacter===","&&(result+=buffer+jsonString.slice(offset,index),buffer="",offset=index,commaIndex=index))}const remaining=isInsideComment===
singleComment?strip(jsonString,offset):jsonString.slice(offset);return result+buffer+remaining}})};
