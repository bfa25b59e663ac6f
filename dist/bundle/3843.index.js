"use strict";export const id=3843,ids=[3843],modules={13843:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{streamXml:()=>streamXml});var plain_text=__webpack_require__(
7271),format=__webpack_require__(55362),limits=__webpack_require__(44041);const UNFINISHED=-1,ENTITY=/&(?:(lt|gt|amp|quot|apos)|#(\d+|[xX][\da-fA-F]+));/g,UNFINISHED_ENTITY=/&#?\w*$/,LONGEST_ENTITY=32,
NAMED={lt:"<",gt:">",amp:"&",quot:'"',apos:"'"},NAME=/[^\s/>]+/y,ATTRIBUTE=/[\s/]*([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]*)))?/y,TAG_END=/[\s/]*>/y,SECTIONS=[{opening:"<![CDATA[",
closing:"]]>",isText:!0},{opening:"<!--",closing:"-->",isText:!1},{opening:"<!",closing:">",isText:!1},{opening:"<?",closing:"?>",isText:!1}];function character(code){return code>0&&code<=1114111&&(code<
55296||code>57343)?String.fromCodePoint(code):"\uFFFD"}function decoded(text){return text.includes("&")?text.replace(ENTITY,(_,name="",code)=>NAMED[name]??character(+`0${code}`)):text}function matchAt(pattern,text,at){
return pattern.lastIndex=at,pattern.exec(text)}let lastName="testcase";function nameAt(text,at){const next=text.startsWith(lastName,at)?text[at+lastName.length]:"";if(next===" "||next===">")return lastName;
const name=matchAt(NAME,text,at)?.[0];return lastName=name??lastName,name}let expected=[];function readExpected(text,start,attributes){let at=start;for(const{name,lead}of expected){const end=text.startsWith(
lead,at)?text.indexOf('"',at+lead.length):-1;if(end<0)break;attributes[name]=decoded(text.slice(at+lead.length,end)),at=end+1}return at}function readOpeningTag(text,start,events){const name=nameAt(text,
start+1);if(name===void 0)return events.text("<"),start+1;const attributes={},known=readExpected(text,start+1+name.length,attributes);let at=known;for(let found;text[at]!==">"&&(found=matchAt(ATTRIBUTE,
text,at));at=ATTRIBUTE.lastIndex)attributes[found[1]??""]??=decoded(found[2]??found[3]??found[4]??"");const ending=text[at]===">"?">":matchAt(TAG_END,text,at)?.[0];return ending===void 0?UNFINISHED:(at>
known&&(expected=Object.keys(attributes).map(key=>({name:key,lead:` ${key}="`}))),events.open(name,attributes),ending.includes("/")&&events.close(name),at+ending.length)}function readClosingTag(text,start,events){
const end=text.indexOf(">",start);return end<0?UNFINISHED:(events.close(text.slice(start+2,end).trim()),end+1)}function readMarkup(text,start,events){const next=text[start+1];if(next==="/")return readClosingTag(
text,start,events);const section=(next==="!"||next==="?")&&SECTIONS.find(({opening})=>text.startsWith(opening,start));if(!section)return readOpeningTag(text,start,events);const end=text.indexOf(section.
closing,start+section.opening.length);return end<0?UNFINISHED:(section.isText&&events.text(text.slice(start+section.opening.length,end)),end+section.closing.length)}function scanXml(text,events){const lastEnd=text.
lastIndexOf(">");let at=0;for(let start=text.indexOf("<");start>=0;start=text.indexOf("<",at))if(start>at&&events.text(decoded(text.slice(at,start))),at=start<lastEnd?readMarkup(text,start,events):UNFINISHED,
at===UNFINISHED)return text.slice(start);const rest=UNFINISHED_ENTITY.exec(text.slice(Math.max(at,text.length-LONGEST_ENTITY)))?.[0]??"";return events.text(decoded(text.slice(at,text.length-rest.length))),
rest}const UNFINISHED_TAG=/^<([^\s/>!?][^\s/>]*)[\s/]/;function localName(name){return name.slice(name.indexOf(":")+1)}class Elements{handlerFor;opened=[];handler;unclosed;constructor(handlerFor){this.
handlerFor=handlerFor}open(name,attributes){const local=localName(name);if(this.opened.length===0&&(this.handler=this.handlerFor(local,attributes)),this.opened.push({name,local,text:""})>limits.b1.depth)
throw new format.s(`nests its elements more than ${limits.b1.depth} deep`);this.handler?.open(local,attributes)}text(piece){const element=this.opened.at(-1);element&&(element.text=(0,limits.YP)(element.
text,element.text?piece:piece.trimStart()))}close(name){const depth=this.opened.findLastIndex(element=>element.name===name);if(!(depth<0)){for(let element;this.opened.length>depth&&(element=this.opened.
pop());)element.name!==name&&(this.unclosed??=element.name.slice(0,40)),this.handler?.close(element.local,element.text&&(0,plain_text.wh)((0,limits.uo)(element.text)).trimEnd());depth===0&&this.unclosed===
void 0&&this.handler?.end?.()}}end(rest){const inside=UNFINISHED_TAG.exec(rest)?.[1]??this.opened.at(-1)?.name;if(inside&&this.handler?.cutShort?.(),inside)throw new format.s(`is cut short: it ends in\
side <${inside.slice(0,40)}>`);if(!this.handler)throw new format.s("is cut short: it ends before its first element");if(this.unclosed!==void 0)throw new format.s(`is not well-formed XML: <${this.unclosed}\
> is never closed`)}}function streamXml(handlerFor){const elements=new Elements(handlerFor);let rest="",scanAt=0;return{write(text){if(rest+=text,!(rest.length<scanAt)){if(rest=scanXml(rest,elements),
rest.length>limits.b1.piece)throw new format.s(`has a tag or CDATA section of more than ${(0,limits.lP)(limits.b1.piece)}`);scanAt=Math.min(2*rest.length,limits.b1.piece+1)}},end:()=>elements.end(scanXml(
rest,elements))}}})};
