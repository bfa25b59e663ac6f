"use strict";exports.id=1018,exports.ids=[1018],exports.modules={61318:((z,I,L)=>{L.d(I,{E:()=>_});var M=L(86311);class N extends M.A{tokenize(l){return l.slice()}join(l){return l}removeEmpty(l){return l}}const A=new N;
function _(y,l,a){return A.diff(y,l,a)}}),86311:((z,I,L)=>{L.d(I,{A:()=>_});let M=0,N=0;function A(y){if(++M%10==0&&Date.now()-N>=50){N=Date.now(),setTimeout(y,0);return}const{port1:l,port2:a}=new MessageChannel;
l.onmessage=()=>{l.close(),y()},a.postMessage(void 0)}class _{diff(l,a,u={}){let d;typeof u=="function"?(d=u,u={}):"callback"in u&&(d=u.callback);const g=this.castInput(l,u),v=this.castInput(a,u),c=this.
removeEmpty(this.tokenize(g,u)),f=this.removeEmpty(this.tokenize(v,u));return this.diffWithOptionsObj(c,f,u,d)}diffWithOptionsObj(l,a,u,d){var g;const v=o=>{let s=[];for(let w=o;w;){const E=w.previousComponent;
delete w.previousComponent,s.push(w),w=E}s.reverse(),m&&(s=this.expandDiscarded(s,m,u));let r=this.buildValues(s,a,l);if(r=this.postProcess(r,u),d){A(function(){d(r)});return}else return r};let c=1,f=l.
length+a.length;u.maxEditLength!=null&&(f=Math.min(f,u.maxEditLength));const h=(g=u.timeout)!==null&&g!==void 0?g:1/0,C=Date.now()+h,x=l.map(o=>this.normalizeToken(o,u)),S=a.map(o=>this.normalizeToken(
o,u)),m=this.buildDiscardPlan(l,a,x,S,u),k=m?m.discard.oldSkNorm:x,W=m?m.discard.newSkNorm:S,P=W.length,p=k.length;if(m&&(f-=m.discard.discardedOld+m.discard.discardedNew),f<0){d&&A(function(){d(void 0)});
return}const T={oldPos:-1,lastComponent:void 0};let j=this.extractCommon(T,W,k,0,u);if(T.oldPos+1>=p&&j+1>=P)return v(T.lastComponent);const D=P+1,t=new Array(p+P+3);t[D]=T;let e=-1/0,n=1/0;T.oldPos+1>=
p&&(n=-1),j+1>=P&&(e=1);const i=()=>{for(let o=Math.max(e,-c);o<=Math.min(n,c);o+=2){let s;const r=t[D+o-1],w=t[D+o+1];r&&(t[D+o-1]=void 0);const E=w&&w.oldPos-o<P,O=r&&r.oldPos+1<p;if(!E&&!O){t[D+o]=
void 0;continue}if(!O||E&&r.oldPos<w.oldPos?s=this.addToPath(w,!0,!1,0,u):s=this.addToPath(r,!1,!0,1,u),j=this.extractCommon(s,W,k,o,u),s.oldPos+1>=p&&j+1>=P)return v(s.lastComponent)||!0;t[D+o]=s,s.oldPos+
1>=p&&(n=Math.min(n,o-1)),j+1>=P&&(e=Math.max(e,o+1))}c++};if(d)(function o(){A(function(){if(c>f||Date.now()>C)return d(void 0);i()||o()})})();else for(;c<=f&&Date.now()<=C;){const o=i();if(o)return o}}addToPath(l,a,u,d,g){
const v=l.lastComponent;return v&&!g.oneChangePerToken&&v.added===a&&v.removed===u?{oldPos:l.oldPos+d,lastComponent:{count:v.count+1,added:a,removed:u,previousComponent:v.previousComponent}}:{oldPos:l.
oldPos+d,lastComponent:{count:1,added:a,removed:u,previousComponent:v}}}extractCommon(l,a,u,d,g){const v=a.length,c=u.length;let f=l.oldPos,h=f-d,C=0;for(;h+1<v&&f+1<c&&this.equals(u[f+1],a[h+1],g);)h++,
f++,C++,g.oneChangePerToken&&(l.lastComponent={count:1,previousComponent:l.lastComponent,added:!1,removed:!1});return C&&!g.oneChangePerToken&&(l.lastComponent={count:C,previousComponent:l.lastComponent,
added:!1,removed:!1}),l.oldPos=f,h}equals(l,a,u){return u.comparator?u.comparator(l,a):l===a}normalizeToken(l,a){return a.ignoreCase&&typeof l=="string"?l.toLowerCase():l}buildDiscardPlan(l,a,u,d,g){if(g.
comparator||this.equals!==_.prototype.equals)return;const v=Math.min(u.length,d.length);let c=0;for(;c<v&&u[c]===d[c];)c++;const f=new Set;for(let m=c;m<u.length;m++)f.add(u[m]);const h=new Set;for(let m=c;m<
d.length;m++)h.add(d[m]);function C(m,k){const W=[],P=[];for(let p=c;p<m.length;p++)!Number.isNaN(m[p])&&k.has(m[p])&&(W.push(m[p]),P.push(p));return{skNorm:W,skToOrig:P}}const x=C(u,h),S=C(d,f);return{
prefixLen:c,discard:{oldSkNorm:x.skNorm,newSkNorm:S.skNorm,oldSkToOrig:x.skToOrig,newSkToOrig:S.skToOrig,discardedOld:u.length-c-x.skNorm.length,discardedNew:d.length-c-S.skNorm.length}}}expandDiscarded(l,a,u){
const{prefixLen:d,discard:g}=a,v=d+g.discardedOld+g.oldSkNorm.length,c=d+g.discardedNew+g.newSkNorm.length,f=[];function h(k,W,P){if(u.oneChangePerToken)for(let p=0;p<k;p++)f.push({added:W,removed:P,count:1});else
k&&f.push({added:W,removed:P,count:k})}h(d,!1,!1);let C=0,x=0,S=d,m=d;for(const k of l)if(k.added)x+=k.count;else if(k.removed)C+=k.count;else{let W=0;for(let P=0;P<k.count;P++){const p=g.oldSkToOrig[C++],
T=g.newSkToOrig[x++];(p!==S||T!==m)&&(h(W,!1,!1),W=0,h(p-S,!1,!0),h(T-m,!0,!1)),W++,S=p+1,m=T+1}h(W,!1,!1)}return h(v-S,!1,!0),h(c-m,!0,!1),f}removeEmpty(l){const a=[];for(let u=0;u<l.length;u++)l[u]&&
a.push(l[u]);return a}castInput(l,a){return l}tokenize(l,a){return Array.from(l)}join(l){return l.join("")}postProcess(l,a){return l}get useLongestToken(){return!1}buildValues(l,a,u){const d=l.length;
let g=0,v=0,c=0;for(;g<d;g++){const f=l[g];if(f.removed)f.value=this.join(u.slice(c,c+f.count)),c+=f.count;else{if(!f.added&&this.useLongestToken){let h=a.slice(v,v+f.count);h=h.map(function(C,x){const S=u[c+
x];return S.length>C.length?S:C}),f.value=this.join(h)}else f.value=this.join(a.slice(v,v+f.count));v+=f.count,f.added||(c+=f.count)}}return l}}}),75367:((z,I,L)=>{L.d(I,{pR:()=>D});var M=L(86311);function N(t,e){
let n;for(n=0;n<t.length&&n<e.length;n++)if(t[n]!=e[n])return t.slice(0,n);return t.slice(0,n)}function A(t,e){let n;if(!t||!e||t[t.length-1]!=e[e.length-1])return"";for(n=0;n<t.length&&n<e.length;n++)
if(t[t.length-(n+1)]!=e[e.length-(n+1)])return t.slice(-n);return t.slice(-n)}function _(t,e,n){if(t.slice(0,e.length)!=e)throw Error(`string ${JSON.stringify(t)} doesn't start with prefix ${JSON.stringify(
e)}; this is a bug`);return n+t.slice(e.length)}function y(t,e,n){if(!e)return t+n;if(t.slice(-e.length)!=e)throw Error(`string ${JSON.stringify(t)} doesn't end with suffix ${JSON.stringify(e)}; this \
is a bug`);return t.slice(0,-e.length)+n}function l(t,e){return _(t,e,"")}function a(t,e){return y(t,e,"")}function u(t,e){return e.slice(0,d(t,e))}function d(t,e){let n=0;t.length>e.length&&(n=t.length-
e.length);let i=e.length;t.length<e.length&&(i=t.length);const o=Array(i);let s=0;o[0]=0;for(let r=1;r<i;r++){for(e[r]==e[s]?o[r]=o[s]:o[r]=s;s>0&&e[r]!=e[s];)s=o[s];e[r]==e[s]&&s++}s=0;for(let r=n;r<
t.length;r++){for(;s>0&&t[r]!=e[s];)s=o[s];t[r]==e[s]&&s++}return s}function g(t){return t.includes(`\r
`)&&!t.startsWith(`
`)&&!t.match(/[^\r]\n/)}function v(t){return!t.includes(`\r
`)&&t.includes(`
`)}function c(t,e){const n=[];for(const i of Array.from(e.segment(t))){const o=i.segment;n.length&&/\s/.test(n[n.length-1])&&/\s/.test(o)?n[n.length-1]+=o:n.push(o)}return n}function f(t,e){if(e)return C(
t,e)[1];let n;for(n=t.length-1;n>=0&&t[n].match(/\s/);n--);return t.substring(n+1)}function h(t,e){if(e)return C(t,e)[0];const n=t.match(/^\s*/);return n?n[0]:""}function C(t,e){if(!e)return[h(t),f(t)];
if(e.resolvedOptions().granularity!="word")throw new Error('The segmenter passed must have a granularity of "word"');const n=c(t,e),i=n[0],o=n[n.length-1],s=/\s/.test(i)?i:"",r=/\s/.test(o)?o:"";return[
s,r]}const x="a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}",S=new RegExp(`[${x}]+|\\s+|[^${x}]`,"ug");class m extends M.A{normalizeToken(e,n){
return super.normalizeToken(e,n).trim()}tokenize(e,n={}){let i;if(n.intlSegmenter){const r=n.intlSegmenter;if(r.resolvedOptions().granularity!="word")throw new Error('The segmenter passed must have a \
granularity of "word"');i=c(e,r)}else i=e.match(S)||[];const o=[];let s=null;return i.forEach(r=>{/\s/.test(r)?s==null?o.push(r):o.push(o.pop()+r):s!=null&&/\s/.test(s)?o[o.length-1]==s?o.push(o.pop()+
r):o.push(s+r):o.push(r),s=r}),o}join(e){return e.map((n,i)=>i==0?n:n.replace(/^\s+/,"")).join("")}postProcess(e,n){if(!e.length)return e;if(!n.oneChangePerToken)return P(e,n.intlSegmenter),e;const i=[];
let o=[e.shift()];for(const r of e)r.added==o[0].added&&r.removed==o[0].removed?o.push(r):(i.push({added:o[0].added,removed:o[0].removed,value:this.join(o.map(w=>w.value)),count:o.length}),o=[r]);i.push(
{added:o[0].added,removed:o[0].removed,value:this.join(o.map(r=>r.value)),count:o.length}),P(i,n.intlSegmenter);const s=[];for(const r of i)for(const[w,E]of this.tokenize(r.value,n).entries())s.push({
added:r.added,removed:r.removed,value:w==0?E:E.substring(h(E,n.intlSegmenter).length),count:1});return s}}const k=new m;function W(t,e,n){return n?.ignoreWhitespace!=null&&!n.ignoreWhitespace?D(t,e,n):
k.diff(t,e,n)}function P(t,e){let n=null,i=null,o=null;t.forEach(s=>{s.added?i=s:s.removed?o=s:((i||o)&&p(n,o,i,s,e),n=s,i=null,o=null)}),(i||o)&&p(n,o,i,null,e)}function p(t,e,n,i,o){if(e&&n){const[s,
r]=C(e.value,o),[w,E]=C(n.value,o);if(t){const O=N(s,w);t.value=y(t.value,w,O),e.value=l(e.value,O),n.value=l(n.value,O)}if(i){const O=A(r,E);i.value=_(i.value,E,O),e.value=a(e.value,O),n.value=a(n.value,
O)}}else if(n){if(t){const s=h(n.value,o);n.value=n.value.substring(s.length)}if(i){const s=h(i.value,o);i.value=i.value.substring(s.length)}}else if(t&&i){const s=h(i.value,o),[r,w]=C(e.value,o),E=N(
s,r);e.value=l(e.value,E);const O=A(l(s,E),w);e.value=a(e.value,O),i.value=_(i.value,s,O),t.value=y(t.value,s,s.slice(0,s.length-O.length))}else if(i){const s=h(i.value,o),r=f(e.value,o),w=u(r,s);e.value=
a(e.value,w)}else if(t){const s=f(t.value,o),r=h(e.value,o),w=u(s,r);e.value=l(e.value,w)}}class T extends M.A{tokenize(e){const n=new RegExp(`(\\r?\\n)|[${x}]+|[^\\S\\n\\r]+|[^${x}]`,"ug");return e.match(
n)||[]}}const j=new T;function D(t,e,n){return j.diff(t,e,n)}})};
