"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var $=Object.defineProperty;var b=Object.getOwnPropertyDescriptor;var F=Object.getOwnPropertyNames;var q=Object.prototype.hasOwnProperty;var G=(A,W)=>{for(var y in W)$(A,y,{get:W[y],enumerable:!0})},R=(A,W,y,L)=>{if(W&&typeof W=="object"||typeof W=="function")for(let _ of F(W))!q.call(A,_)&&_!==y&&$(A,_,{get:()=>W[_],enumerable:!(L=b(W,
_))||L.enumerable});return A};var V=A=>R($({},"__esModule",{value:!0}),A);var Z={};G(Z,{id:()=>J,ids:()=>B,modules:()=>U});module.exports=V(Z);const J=1018,B=[1018],U={61318:((A,W,y)=>{y.d(W,{E:()=>N});var L=y(86311);class _ extends L.A{tokenize(l){return l.slice()}join(l){
return l}removeEmpty(l){return l}}const I=new _;function N(j,l,a){return I.diff(j,l,a)}}),86311:((A,W,y)=>{y.d(W,{A:()=>N});let L=0,_=0;function I(j){if(++L%10==0&&Date.now()-_>=50){_=Date.now(),setTimeout(
j,0);return}const{port1:l,port2:a}=new MessageChannel;l.onmessage=()=>{l.close(),j()},a.postMessage(void 0)}class N{diff(l,a,u={}){let d;typeof u=="function"?(d=u,u={}):"callback"in u&&(d=u.callback);
const g=this.castInput(l,u),v=this.castInput(a,u),c=this.removeEmpty(this.tokenize(g,u)),f=this.removeEmpty(this.tokenize(v,u));return this.diffWithOptionsObj(c,f,u,d)}diffWithOptionsObj(l,a,u,d){var g;
const v=o=>{let s=[];for(let w=o;w;){const O=w.previousComponent;delete w.previousComponent,s.push(w),w=O}s.reverse(),m&&(s=this.expandDiscarded(s,m,u));let r=this.buildValues(s,a,l);if(r=this.postProcess(
r,u),d){I(function(){d(r)});return}else return r};let c=1,f=l.length+a.length;u.maxEditLength!=null&&(f=Math.min(f,u.maxEditLength));const h=(g=u.timeout)!==null&&g!==void 0?g:1/0,C=Date.now()+h,x=l.map(
o=>this.normalizeToken(o,u)),S=a.map(o=>this.normalizeToken(o,u)),m=this.buildDiscardPlan(l,a,x,S,u),k=m?m.discard.oldSkNorm:x,E=m?m.discard.newSkNorm:S,P=E.length,p=k.length;if(m&&(f-=m.discard.discardedOld+
m.discard.discardedNew),f<0){d&&I(function(){d(void 0)});return}const D={oldPos:-1,lastComponent:void 0};let z=this.extractCommon(D,E,k,0,u);if(D.oldPos+1>=p&&z+1>=P)return v(D.lastComponent);const M=P+
1,t=new Array(p+P+3);t[M]=D;let e=-1/0,n=1/0;D.oldPos+1>=p&&(n=-1),z+1>=P&&(e=1);const i=()=>{for(let o=Math.max(e,-c);o<=Math.min(n,c);o+=2){let s;const r=t[M+o-1],w=t[M+o+1];r&&(t[M+o-1]=void 0);const O=w&&
w.oldPos-o<P,T=r&&r.oldPos+1<p;if(!O&&!T){t[M+o]=void 0;continue}if(!T||O&&r.oldPos<w.oldPos?s=this.addToPath(w,!0,!1,0,u):s=this.addToPath(r,!1,!0,1,u),z=this.extractCommon(s,E,k,o,u),s.oldPos+1>=p&&
z+1>=P)return v(s.lastComponent)||!0;t[M+o]=s,s.oldPos+1>=p&&(n=Math.min(n,o-1)),z+1>=P&&(e=Math.max(e,o+1))}c++};if(d)(function o(){I(function(){if(c>f||Date.now()>C)return d(void 0);i()||o()})})();else
for(;c<=f&&Date.now()<=C;){const o=i();if(o)return o}}addToPath(l,a,u,d,g){const v=l.lastComponent;return v&&!g.oneChangePerToken&&v.added===a&&v.removed===u?{oldPos:l.oldPos+d,lastComponent:{count:v.
count+1,added:a,removed:u,previousComponent:v.previousComponent}}:{oldPos:l.oldPos+d,lastComponent:{count:1,added:a,removed:u,previousComponent:v}}}extractCommon(l,a,u,d,g){const v=a.length,c=u.length;
let f=l.oldPos,h=f-d,C=0;for(;h+1<v&&f+1<c&&this.equals(u[f+1],a[h+1],g);)h++,f++,C++,g.oneChangePerToken&&(l.lastComponent={count:1,previousComponent:l.lastComponent,added:!1,removed:!1});return C&&!g.
oneChangePerToken&&(l.lastComponent={count:C,previousComponent:l.lastComponent,added:!1,removed:!1}),l.oldPos=f,h}equals(l,a,u){return u.comparator?u.comparator(l,a):l===a}normalizeToken(l,a){return a.
ignoreCase&&typeof l=="string"?l.toLowerCase():l}buildDiscardPlan(l,a,u,d,g){if(g.comparator||this.equals!==N.prototype.equals)return;const v=Math.min(u.length,d.length);let c=0;for(;c<v&&u[c]===d[c];)
c++;const f=new Set;for(let m=c;m<u.length;m++)f.add(u[m]);const h=new Set;for(let m=c;m<d.length;m++)h.add(d[m]);function C(m,k){const E=[],P=[];for(let p=c;p<m.length;p++)!Number.isNaN(m[p])&&k.has(
m[p])&&(E.push(m[p]),P.push(p));return{skNorm:E,skToOrig:P}}const x=C(u,h),S=C(d,f);return{prefixLen:c,discard:{oldSkNorm:x.skNorm,newSkNorm:S.skNorm,oldSkToOrig:x.skToOrig,newSkToOrig:S.skToOrig,discardedOld:u.
length-c-x.skNorm.length,discardedNew:d.length-c-S.skNorm.length}}}expandDiscarded(l,a,u){const{prefixLen:d,discard:g}=a,v=d+g.discardedOld+g.oldSkNorm.length,c=d+g.discardedNew+g.newSkNorm.length,f=[];
function h(k,E,P){if(u.oneChangePerToken)for(let p=0;p<k;p++)f.push({added:E,removed:P,count:1});else k&&f.push({added:E,removed:P,count:k})}h(d,!1,!1);let C=0,x=0,S=d,m=d;for(const k of l)if(k.added)
x+=k.count;else if(k.removed)C+=k.count;else{let E=0;for(let P=0;P<k.count;P++){const p=g.oldSkToOrig[C++],D=g.newSkToOrig[x++];(p!==S||D!==m)&&(h(E,!1,!1),E=0,h(p-S,!1,!0),h(D-m,!0,!1)),E++,S=p+1,m=D+
1}h(E,!1,!1)}return h(v-S,!1,!0),h(c-m,!0,!1),f}removeEmpty(l){const a=[];for(let u=0;u<l.length;u++)l[u]&&a.push(l[u]);return a}castInput(l,a){return l}tokenize(l,a){return Array.from(l)}join(l){return l.
join("")}postProcess(l,a){return l}get useLongestToken(){return!1}buildValues(l,a,u){const d=l.length;let g=0,v=0,c=0;for(;g<d;g++){const f=l[g];if(f.removed)f.value=this.join(u.slice(c,c+f.count)),c+=
f.count;else{if(!f.added&&this.useLongestToken){let h=a.slice(v,v+f.count);h=h.map(function(C,x){const S=u[c+x];return S.length>C.length?S:C}),f.value=this.join(h)}else f.value=this.join(a.slice(v,v+f.
count));v+=f.count,f.added||(c+=f.count)}}return l}}}),75367:((A,W,y)=>{y.d(W,{pR:()=>M});var L=y(86311);function _(t,e){let n;for(n=0;n<t.length&&n<e.length;n++)if(t[n]!=e[n])return t.slice(0,n);return t.
slice(0,n)}function I(t,e){let n;if(!t||!e||t[t.length-1]!=e[e.length-1])return"";for(n=0;n<t.length&&n<e.length;n++)if(t[t.length-(n+1)]!=e[e.length-(n+1)])return t.slice(-n);return t.slice(-n)}function N(t,e,n){
if(t.slice(0,e.length)!=e)throw Error(`string ${JSON.stringify(t)} doesn't start with prefix ${JSON.stringify(e)}; this is a bug`);return n+t.slice(e.length)}function j(t,e,n){if(!e)return t+n;if(t.slice(
-e.length)!=e)throw Error(`string ${JSON.stringify(t)} doesn't end with suffix ${JSON.stringify(e)}; this is a bug`);return t.slice(0,-e.length)+n}function l(t,e){return N(t,e,"")}function a(t,e){return j(
t,e,"")}function u(t,e){return e.slice(0,d(t,e))}function d(t,e){let n=0;t.length>e.length&&(n=t.length-e.length);let i=e.length;t.length<e.length&&(i=t.length);const o=Array(i);let s=0;o[0]=0;for(let r=1;r<
i;r++){for(e[r]==e[s]?o[r]=o[s]:o[r]=s;s>0&&e[r]!=e[s];)s=o[s];e[r]==e[s]&&s++}s=0;for(let r=n;r<t.length;r++){for(;s>0&&t[r]!=e[s];)s=o[s];t[r]==e[s]&&s++}return s}function g(t){return t.includes(`\r
`)&&!t.startsWith(`
`)&&!t.match(/[^\r]\n/)}function v(t){return!t.includes(`\r
`)&&t.includes(`
`)}function c(t,e){const n=[];for(const i of Array.from(e.segment(t))){const o=i.segment;n.length&&/\s/.test(n[n.length-1])&&/\s/.test(o)?n[n.length-1]+=o:n.push(o)}return n}function f(t,e){if(e)return C(
t,e)[1];let n;for(n=t.length-1;n>=0&&t[n].match(/\s/);n--);return t.substring(n+1)}function h(t,e){if(e)return C(t,e)[0];const n=t.match(/^\s*/);return n?n[0]:""}function C(t,e){if(!e)return[h(t),f(t)];
if(e.resolvedOptions().granularity!="word")throw new Error('The segmenter passed must have a granularity of "word"');const n=c(t,e),i=n[0],o=n[n.length-1],s=/\s/.test(i)?i:"",r=/\s/.test(o)?o:"";return[
s,r]}const x="a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}",S=new RegExp(`[${x}]+|\\s+|[^${x}]`,"ug");class m extends L.A{normalizeToken(e,n){
return super.normalizeToken(e,n).trim()}tokenize(e,n={}){let i;if(n.intlSegmenter){const r=n.intlSegmenter;if(r.resolvedOptions().granularity!="word")throw new Error('The segmenter passed must have a \
granularity of "word"');i=c(e,r)}else i=e.match(S)||[];const o=[];let s=null;return i.forEach(r=>{/\s/.test(r)?s==null?o.push(r):o.push(o.pop()+r):s!=null&&/\s/.test(s)?o[o.length-1]==s?o.push(o.pop()+
r):o.push(s+r):o.push(r),s=r}),o}join(e){return e.map((n,i)=>i==0?n:n.replace(/^\s+/,"")).join("")}postProcess(e,n){if(!e.length)return e;if(!n.oneChangePerToken)return P(e,n.intlSegmenter),e;const i=[];
let o=[e.shift()];for(const r of e)r.added==o[0].added&&r.removed==o[0].removed?o.push(r):(i.push({added:o[0].added,removed:o[0].removed,value:this.join(o.map(w=>w.value)),count:o.length}),o=[r]);i.push(
{added:o[0].added,removed:o[0].removed,value:this.join(o.map(r=>r.value)),count:o.length}),P(i,n.intlSegmenter);const s=[];for(const r of i)for(const[w,O]of this.tokenize(r.value,n).entries())s.push({
added:r.added,removed:r.removed,value:w==0?O:O.substring(h(O,n.intlSegmenter).length),count:1});return s}}const k=new m;function E(t,e,n){return n?.ignoreWhitespace!=null&&!n.ignoreWhitespace?M(t,e,n):
k.diff(t,e,n)}function P(t,e){let n=null,i=null,o=null;t.forEach(s=>{s.added?i=s:s.removed?o=s:((i||o)&&p(n,o,i,s,e),n=s,i=null,o=null)}),(i||o)&&p(n,o,i,null,e)}function p(t,e,n,i,o){if(e&&n){const[s,
r]=C(e.value,o),[w,O]=C(n.value,o);if(t){const T=_(s,w);t.value=j(t.value,w,T),e.value=l(e.value,T),n.value=l(n.value,T)}if(i){const T=I(r,O);i.value=N(i.value,O,T),e.value=a(e.value,T),n.value=a(n.value,
T)}}else if(n){if(t){const s=h(n.value,o);n.value=n.value.substring(s.length)}if(i){const s=h(i.value,o);i.value=i.value.substring(s.length)}}else if(t&&i){const s=h(i.value,o),[r,w]=C(e.value,o),O=_(
s,r);e.value=l(e.value,O);const T=I(l(s,O),w);e.value=a(e.value,T),i.value=N(i.value,s,T),t.value=j(t.value,s,s.slice(0,s.length-T.length))}else if(i){const s=h(i.value,o),r=f(e.value,o),w=u(r,s);e.value=
a(e.value,w)}else if(t){const s=f(t.value,o),r=h(e.value,o),w=u(s,r);e.value=l(e.value,w)}}class D extends L.A{tokenize(e){const n=new RegExp(`(\\r?\\n)|[${x}]+|[^\\S\\n\\r]+|[^${x}]`,"ug");return e.match(
n)||[]}}const z=new D;function M(t,e,n){return z.diff(t,e,n)}})};
