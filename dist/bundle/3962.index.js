export const id=3962,ids=[3962],modules={82436:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E:()=>diffArrays});var _base_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
30549);class ArrayDiff extends _base_js__WEBPACK_IMPORTED_MODULE_0__.A{tokenize(value){return value.slice()}join(value){return value}removeEmpty(value){return value}}const arrayDiff=new ArrayDiff;function diffArrays(oldArr,newArr,options){
return arrayDiff.diff(oldArr,newArr,options)}}),30549:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>Diff});let enqueueTaskCalls=0,
lastSetTimeoutTime=0;function enqueueTask(callback){if(++enqueueTaskCalls%10==0&&Date.now()-lastSetTimeoutTime>=50){lastSetTimeoutTime=Date.now(),setTimeout(callback,0);return}const{port1,port2}=new MessageChannel;
port1.onmessage=()=>{port1.close(),callback()},port2.postMessage(void 0)}class Diff{diff(oldStr,newStr,options={}){let callback;typeof options=="function"?(callback=options,options={}):"callback"in options&&
(callback=options.callback);const oldString=this.castInput(oldStr,options),newString=this.castInput(newStr,options),oldTokens=this.removeEmpty(this.tokenize(oldString,options)),newTokens=this.removeEmpty(
this.tokenize(newString,options));return this.diffWithOptionsObj(oldTokens,newTokens,options,callback)}diffWithOptionsObj(oldTokens,newTokens,options,callback){var _a;const done=lastComponent=>{let components=[];
for(let component=lastComponent;component;){const previous=component.previousComponent;delete component.previousComponent,components.push(component),component=previous}components.reverse(),plan&&(components=
this.expandDiscarded(components,plan,options));let value=this.buildValues(components,newTokens,oldTokens);if(value=this.postProcess(value,options),callback){enqueueTask(function(){callback(value)});return}else
return value};let editLength=1,maxEditLength=oldTokens.length+newTokens.length;options.maxEditLength!=null&&(maxEditLength=Math.min(maxEditLength,options.maxEditLength));const maxExecutionTime=(_a=options.
timeout)!==null&&_a!==void 0?_a:1/0,abortAfterTimestamp=Date.now()+maxExecutionTime,oldNormalizedAll=oldTokens.map(token=>this.normalizeToken(token,options)),newNormalizedAll=newTokens.map(token=>this.
normalizeToken(token,options)),plan=this.buildDiscardPlan(oldTokens,newTokens,oldNormalizedAll,newNormalizedAll,options),oldNormalized=plan?plan.discard.oldSkNorm:oldNormalizedAll,newNormalized=plan?plan.
discard.newSkNorm:newNormalizedAll,newLen=newNormalized.length,oldLen=oldNormalized.length;if(plan&&(maxEditLength-=plan.discard.discardedOld+plan.discard.discardedNew),maxEditLength<0){callback&&enqueueTask(
function(){callback(void 0)});return}const initialPath={oldPos:-1,lastComponent:void 0};let newPos=this.extractCommon(initialPath,newNormalized,oldNormalized,0,options);if(initialPath.oldPos+1>=oldLen&&
newPos+1>=newLen)return done(initialPath.lastComponent);const offset=newLen+1,bestPath=new Array(oldLen+newLen+3);bestPath[offset]=initialPath;let minDiagonalToConsider=-1/0,maxDiagonalToConsider=1/0;
initialPath.oldPos+1>=oldLen&&(maxDiagonalToConsider=-1),newPos+1>=newLen&&(minDiagonalToConsider=1);const execEditLength=()=>{for(let k=Math.max(minDiagonalToConsider,-editLength);k<=Math.min(maxDiagonalToConsider,
editLength);k+=2){let basePath;const removePath=bestPath[offset+k-1],addPath=bestPath[offset+k+1];removePath&&(bestPath[offset+k-1]=void 0);const canAdd=addPath&&addPath.oldPos-k<newLen,canRemove=removePath&&
removePath.oldPos+1<oldLen;if(!canAdd&&!canRemove){bestPath[offset+k]=void 0;continue}if(!canRemove||canAdd&&removePath.oldPos<addPath.oldPos?basePath=this.addToPath(addPath,!0,!1,0,options):basePath=
this.addToPath(removePath,!1,!0,1,options),newPos=this.extractCommon(basePath,newNormalized,oldNormalized,k,options),basePath.oldPos+1>=oldLen&&newPos+1>=newLen)return done(basePath.lastComponent)||!0;
bestPath[offset+k]=basePath,basePath.oldPos+1>=oldLen&&(maxDiagonalToConsider=Math.min(maxDiagonalToConsider,k-1)),newPos+1>=newLen&&(minDiagonalToConsider=Math.max(minDiagonalToConsider,k+1))}editLength++};
if(callback)(function exec(){enqueueTask(function(){if(editLength>maxEditLength||Date.now()>abortAfterTimestamp)return callback(void 0);execEditLength()||exec()})})();else for(;editLength<=maxEditLength&&
Date.now()<=abortAfterTimestamp;){const ret=execEditLength();if(ret)return ret}}addToPath(path,added,removed,oldPosInc,options){const last=path.lastComponent;return last&&!options.oneChangePerToken&&last.
added===added&&last.removed===removed?{oldPos:path.oldPos+oldPosInc,lastComponent:{count:last.count+1,added,removed,previousComponent:last.previousComponent}}:{oldPos:path.oldPos+oldPosInc,lastComponent:{
count:1,added,removed,previousComponent:last}}}extractCommon(basePath,newTokens,oldTokens,k,options){const newLen=newTokens.length,oldLen=oldTokens.length;let oldPos=basePath.oldPos,newPos=oldPos-k,commonCount=0;
for(;newPos+1<newLen&&oldPos+1<oldLen&&this.equals(oldTokens[oldPos+1],newTokens[newPos+1],options);)newPos++,oldPos++,commonCount++,options.oneChangePerToken&&(basePath.lastComponent={count:1,previousComponent:basePath.
lastComponent,added:!1,removed:!1});return commonCount&&!options.oneChangePerToken&&(basePath.lastComponent={count:commonCount,previousComponent:basePath.lastComponent,added:!1,removed:!1}),basePath.oldPos=
oldPos,newPos}equals(left,right,options){return options.comparator?options.comparator(left,right):left===right}normalizeToken(token,options){return options.ignoreCase&&typeof token=="string"?token.toLowerCase():
token}buildDiscardPlan(oldTokens,newTokens,oldNormalized,newNormalized,options){if(options.comparator||this.equals!==Diff.prototype.equals)return;const minLen=Math.min(oldNormalized.length,newNormalized.
length);let prefixLen=0;for(;prefixLen<minLen&&oldNormalized[prefixLen]===newNormalized[prefixLen];)prefixLen++;const oldValues=new Set;for(let i=prefixLen;i<oldNormalized.length;i++)oldValues.add(oldNormalized[i]);
const newValues=new Set;for(let i=prefixLen;i<newNormalized.length;i++)newValues.add(newNormalized[i]);function buildSkeleton(norm,otherValues){const skNorm=[],skToOrig=[];for(let i=prefixLen;i<norm.length;i++)
!Number.isNaN(norm[i])&&otherValues.has(norm[i])&&(skNorm.push(norm[i]),skToOrig.push(i));return{skNorm,skToOrig}}const oldS=buildSkeleton(oldNormalized,newValues),newS=buildSkeleton(newNormalized,oldValues);
return{prefixLen,discard:{oldSkNorm:oldS.skNorm,newSkNorm:newS.skNorm,oldSkToOrig:oldS.skToOrig,newSkToOrig:newS.skToOrig,discardedOld:oldNormalized.length-prefixLen-oldS.skNorm.length,discardedNew:newNormalized.
length-prefixLen-newS.skNorm.length}}}expandDiscarded(components,plan,options){const{prefixLen,discard}=plan,endOld=prefixLen+discard.discardedOld+discard.oldSkNorm.length,endNew=prefixLen+discard.discardedNew+
discard.newSkNorm.length,out=[];function emit(count,added,removed){if(options.oneChangePerToken)for(let i=0;i<count;i++)out.push({added,removed,count:1});else count&&out.push({added,removed,count})}emit(
prefixLen,!1,!1);let skOld=0,skNew=0,oldGapStart=prefixLen,newGapStart=prefixLen;for(const component of components)if(component.added)skNew+=component.count;else if(component.removed)skOld+=component.
count;else{let equalCount=0;for(let i=0;i<component.count;i++){const oldGapEnd=discard.oldSkToOrig[skOld++],newGapEnd=discard.newSkToOrig[skNew++];(oldGapEnd!==oldGapStart||newGapEnd!==newGapStart)&&(emit(
equalCount,!1,!1),equalCount=0,emit(oldGapEnd-oldGapStart,!1,!0),emit(newGapEnd-newGapStart,!0,!1)),equalCount++,oldGapStart=oldGapEnd+1,newGapStart=newGapEnd+1}emit(equalCount,!1,!1)}return emit(endOld-
oldGapStart,!1,!0),emit(endNew-newGapStart,!0,!1),out}removeEmpty(array){const ret=[];for(let i=0;i<array.length;i++)array[i]&&ret.push(array[i]);return ret}castInput(value,options){return value}tokenize(value,options){
return Array.from(value)}join(chars){return chars.join("")}postProcess(changeObjects,options){return changeObjects}get useLongestToken(){return!1}buildValues(components,newTokens,oldTokens){const componentLen=components.
length;let componentPos=0,newPos=0,oldPos=0;for(;componentPos<componentLen;componentPos++){const component=components[componentPos];if(component.removed)component.value=this.join(oldTokens.slice(oldPos,
oldPos+component.count)),oldPos+=component.count;else{if(!component.added&&this.useLongestToken){let value=newTokens.slice(newPos,newPos+component.count);value=value.map(function(value2,i){const oldValue=oldTokens[oldPos+
i];return oldValue.length>value2.length?oldValue:value2}),component.value=this.join(value)}else component.value=this.join(newTokens.slice(newPos,newPos+component.count));newPos+=component.count,component.
added||(oldPos+=component.count)}}return components}}}),13197:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{pR:()=>diffWordsWithSpace});
var base=__webpack_require__(30549);function longestCommonPrefix(str1,str2){let i;for(i=0;i<str1.length&&i<str2.length;i++)if(str1[i]!=str2[i])return str1.slice(0,i);return str1.slice(0,i)}function longestCommonSuffix(str1,str2){
let i;if(!str1||!str2||str1[str1.length-1]!=str2[str2.length-1])return"";for(i=0;i<str1.length&&i<str2.length;i++)if(str1[str1.length-(i+1)]!=str2[str2.length-(i+1)])return str1.slice(-i);return str1.
slice(-i)}function replacePrefix(string,oldPrefix,newPrefix){if(string.slice(0,oldPrefix.length)!=oldPrefix)throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}\
; this is a bug`);return newPrefix+string.slice(oldPrefix.length)}function replaceSuffix(string,oldSuffix,newSuffix){if(!oldSuffix)return string+newSuffix;if(string.slice(-oldSuffix.length)!=oldSuffix)
throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);return string.slice(0,-oldSuffix.length)+newSuffix}function removePrefix(string,oldPrefix){
return replacePrefix(string,oldPrefix,"")}function removeSuffix(string,oldSuffix){return replaceSuffix(string,oldSuffix,"")}function maximumOverlap(string1,string2){return string2.slice(0,overlapCount(
string1,string2))}function overlapCount(a,b){let startA=0;a.length>b.length&&(startA=a.length-b.length);let endB=b.length;a.length<b.length&&(endB=a.length);const map=Array(endB);let k=0;map[0]=0;for(let j=1;j<
endB;j++){for(b[j]==b[k]?map[j]=map[k]:map[j]=k;k>0&&b[j]!=b[k];)k=map[k];b[j]==b[k]&&k++}k=0;for(let i=startA;i<a.length;i++){for(;k>0&&a[i]!=b[k];)k=map[k];a[i]==b[k]&&k++}return k}function hasOnlyWinLineEndings(string){
return string.includes(`\r
`)&&!string.startsWith(`
`)&&!string.match(/[^\r]\n/)}function hasOnlyUnixLineEndings(string){return!string.includes(`\r
`)&&string.includes(`
`)}function segment(string,segmenter){const parts=[];for(const segmentObj of Array.from(segmenter.segment(string))){const segment2=segmentObj.segment;parts.length&&/\s/.test(parts[parts.length-1])&&/\s/.
test(segment2)?parts[parts.length-1]+=segment2:parts.push(segment2)}return parts}function trailingWs(string,segmenter){if(segmenter)return leadingAndTrailingWs(string,segmenter)[1];let i;for(i=string.
length-1;i>=0&&string[i].match(/\s/);i--);return string.substring(i+1)}function leadingWs(string,segmenter){if(segmenter)return leadingAndTrailingWs(string,segmenter)[0];const match=string.match(/^\s*/);
return match?match[0]:""}function leadingAndTrailingWs(string,segmenter){if(!segmenter)return[leadingWs(string),trailingWs(string)];if(segmenter.resolvedOptions().granularity!="word")throw new Error('\
The segmenter passed must have a granularity of "word"');const segments=segment(string,segmenter),firstSeg=segments[0],lastSeg=segments[segments.length-1],head=/\s/.test(firstSeg)?firstSeg:"",tail=/\s/.
test(lastSeg)?lastSeg:"";return[head,tail]}const extendedWordChars="a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}",tokenizeIncludingWhitespace=new RegExp(
`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`,"ug");class WordDiff extends base.A{normalizeToken(token,options){return super.normalizeToken(token,options).trim()}tokenize(value,options={}){let parts;
if(options.intlSegmenter){const segmenter=options.intlSegmenter;if(segmenter.resolvedOptions().granularity!="word")throw new Error('The segmenter passed must have a granularity of "word"');parts=segment(
value,segmenter)}else parts=value.match(tokenizeIncludingWhitespace)||[];const tokens=[];let prevPart=null;return parts.forEach(part=>{/\s/.test(part)?prevPart==null?tokens.push(part):tokens.push(tokens.
pop()+part):prevPart!=null&&/\s/.test(prevPart)?tokens[tokens.length-1]==prevPart?tokens.push(tokens.pop()+part):tokens.push(prevPart+part):tokens.push(part),prevPart=part}),tokens}join(tokens){return tokens.
map((token,i)=>i==0?token:token.replace(/^\s+/,"")).join("")}postProcess(changes,options){if(!changes.length)return changes;if(!options.oneChangePerToken)return dedupeWhitespaceInDiff(changes,options.
intlSegmenter),changes;const groupedChanges=[];let currentGroup=[changes.shift()];for(const change of changes)change.added==currentGroup[0].added&&change.removed==currentGroup[0].removed?currentGroup.
push(change):(groupedChanges.push({added:currentGroup[0].added,removed:currentGroup[0].removed,value:this.join(currentGroup.map(change2=>change2.value)),count:currentGroup.length}),currentGroup=[change]);
groupedChanges.push({added:currentGroup[0].added,removed:currentGroup[0].removed,value:this.join(currentGroup.map(change=>change.value)),count:currentGroup.length}),dedupeWhitespaceInDiff(groupedChanges,
options.intlSegmenter);const result=[];for(const change of groupedChanges)for(const[i,token]of this.tokenize(change.value,options).entries())result.push({added:change.added,removed:change.removed,value:i==
0?token:token.substring(leadingWs(token,options.intlSegmenter).length),count:1});return result}}const wordDiff=new WordDiff;function diffWords(oldStr,newStr,options){return options?.ignoreWhitespace!=
null&&!options.ignoreWhitespace?diffWordsWithSpace(oldStr,newStr,options):wordDiff.diff(oldStr,newStr,options)}function dedupeWhitespaceInDiff(changes,segmenter){let lastKeep=null,insertion=null,deletion=null;
changes.forEach(change=>{change.added?insertion=change:change.removed?deletion=change:((insertion||deletion)&&dedupeWhitespaceInChangeObjects(lastKeep,deletion,insertion,change,segmenter),lastKeep=change,
insertion=null,deletion=null)}),(insertion||deletion)&&dedupeWhitespaceInChangeObjects(lastKeep,deletion,insertion,null,segmenter)}function dedupeWhitespaceInChangeObjects(startKeep,deletion,insertion,endKeep,segmenter){
if(deletion&&insertion){const[oldWsPrefix,oldWsSuffix]=leadingAndTrailingWs(deletion.value,segmenter),[newWsPrefix,newWsSuffix]=leadingAndTrailingWs(insertion.value,segmenter);if(startKeep){const commonWsPrefix=longestCommonPrefix(
oldWsPrefix,newWsPrefix);startKeep.value=replaceSuffix(startKeep.value,newWsPrefix,commonWsPrefix),deletion.value=removePrefix(deletion.value,commonWsPrefix),insertion.value=removePrefix(insertion.value,
commonWsPrefix)}if(endKeep){const commonWsSuffix=longestCommonSuffix(oldWsSuffix,newWsSuffix);endKeep.value=replacePrefix(endKeep.value,newWsSuffix,commonWsSuffix),deletion.value=removeSuffix(deletion.
value,commonWsSuffix),insertion.value=removeSuffix(insertion.value,commonWsSuffix)}}else if(insertion){if(startKeep){const ws=leadingWs(insertion.value,segmenter);insertion.value=insertion.value.substring(
ws.length)}if(endKeep){const ws=leadingWs(endKeep.value,segmenter);endKeep.value=endKeep.value.substring(ws.length)}}else if(startKeep&&endKeep){const newWsFull=leadingWs(endKeep.value,segmenter),[delWsStart,
delWsEnd]=leadingAndTrailingWs(deletion.value,segmenter),newWsStart=longestCommonPrefix(newWsFull,delWsStart);deletion.value=removePrefix(deletion.value,newWsStart);const newWsEnd=longestCommonSuffix(
removePrefix(newWsFull,newWsStart),delWsEnd);deletion.value=removeSuffix(deletion.value,newWsEnd),endKeep.value=replacePrefix(endKeep.value,newWsFull,newWsEnd),startKeep.value=replaceSuffix(startKeep.
value,newWsFull,newWsFull.slice(0,newWsFull.length-newWsEnd.length))}else if(endKeep){const endKeepWsPrefix=leadingWs(endKeep.value,segmenter),deletionWsSuffix=trailingWs(deletion.value,segmenter),overlap=maximumOverlap(
deletionWsSuffix,endKeepWsPrefix);deletion.value=removeSuffix(deletion.value,overlap)}else if(startKeep){const startKeepWsSuffix=trailingWs(startKeep.value,segmenter),deletionWsPrefix=leadingWs(deletion.
value,segmenter),overlap=maximumOverlap(startKeepWsSuffix,deletionWsPrefix);deletion.value=removePrefix(deletion.value,overlap)}}class WordsWithSpaceDiff extends base.A{tokenize(value){const regex=new RegExp(
`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`,"ug");return value.match(regex)||[]}}const wordsWithSpaceDiff=new WordsWithSpaceDiff;function diffWordsWithSpace(oldStr,newStr,options){
return wordsWithSpaceDiff.diff(oldStr,newStr,options)}})};
