"use strict";exports.id=5198,exports.ids=[5198],exports.modules={25198:((P,x,a)=>{a.d(x,{streamXml:()=>H});var E=a(4461),d=a(76372),r=a(24659);const f=-1,w=/&(?:(lt|gt|amp|quot|apos)|#(\d+|[xX][\da-fA-F]+));/g,I=/&#?\w*$/,
A=32,O={lt:"<",gt:">",amp:"&",quot:'"',apos:"'"},F=/[^\s/>]+/y,p=/[\s/]*([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]*)))?/y,S=/[\s/]*>/y,D=[{opening:"<![CDATA[",closing:"]]>",isText:!0},
{opening:"<!--",closing:"-->",isText:!1},{opening:"<!",closing:">",isText:!1},{opening:"<?",closing:"?>",isText:!1}];function b(n){return n>0&&n<=1114111&&(n<55296||n>57343)?String.fromCodePoint(n):"\uFFFD"}
function u(n){return n.includes("&")?n.replace(w,(t,e="",s)=>O[e]??b(+`0${s}`)):n}function g(n,t,e){return n.lastIndex=e,n.exec(t)}let h="testcase";function $(n,t){const e=n.startsWith(h,t)?n[t+h.length]:
"";if(e===" "||e===">")return h;const s=g(F,n,t)?.[0];return h=s??h,s}let T=[];function M(n,t,e){let s=t;for(const{name:i,lead:o}of T){const l=n.startsWith(o,s)?n.indexOf('"',s+o.length):-1;if(l<0)break;
e[i]=u(n.slice(s+o.length,l)),s=l+1}return s}function C(n,t,e){const s=$(n,t+1);if(s===void 0)return e.text("<"),t+1;const i={},o=M(n,t+1+s.length,i);let l=o;for(let c;n[l]!==">"&&(c=g(p,n,l));l=p.lastIndex)
i[c[1]??""]??=u(c[2]??c[3]??c[4]??"");const m=n[l]===">"?">":g(S,n,l)?.[0];return m===void 0?f:(l>o&&(T=Object.keys(i).map(c=>({name:c,lead:` ${c}="`}))),e.open(s,i),m.includes("/")&&e.close(s),l+m.length)}
function X(n,t,e){const s=n.indexOf(">",t);return s<0?f:(e.close(n.slice(t+2,s).trim()),s+1)}function U(n,t,e){const s=n[t+1];if(s==="/")return X(n,t,e);const i=(s==="!"||s==="?")&&D.find(({opening:l})=>n.
startsWith(l,t));if(!i)return C(n,t,e);const o=n.indexOf(i.closing,t+i.opening.length);return o<0?f:(i.isText&&e.text(n.slice(t+i.opening.length,o)),o+i.closing.length)}function N(n,t){const e=n.lastIndexOf(
">");let s=0;for(let o=n.indexOf("<");o>=0;o=n.indexOf("<",s))if(o>s&&t.text(u(n.slice(s,o))),s=o<e?U(n,o,t):f,s===f)return n.slice(o);const i=I.exec(n.slice(Math.max(s,n.length-A)))?.[0]??"";return t.
text(u(n.slice(s,n.length-i.length))),i}const Y=/^<([^\s/>!?][^\s/>]*)[\s/]/;function y(n){return n.slice(n.indexOf(":")+1)}class G{handlerFor;opened=[];handler;unclosed;constructor(t){this.handlerFor=
t}open(t,e){const s=y(t);if(this.opened.length===0&&(this.handler=this.handlerFor(s,e)),this.opened.push({name:t,local:s,text:""})>r.b1.depth)throw new d.s(`nests its elements more than ${r.b1.depth} \
deep`);this.handler?.open(s,e)}text(t){const e=this.opened.at(-1);e&&(e.text||t!==`
`)&&(e.text=(0,r.YP)(e.text,e.text?t:t.trimStart()))}close(t){let e=this.opened.length-1;for(;e>=0&&this.opened[e]?.name!==t;)e--;if(!(e<0)){for(let s;this.opened.length>e&&(s=this.opened.pop());)s.name!==
t&&(this.unclosed??=s.name.slice(0,40)),this.handler?.close(s.local,s.text&&(0,E.wh)((0,r.uo)(s.text)).trimEnd());e===0&&this.unclosed===void 0&&this.handler?.end?.()}}end(t){const e=Y.exec(t)?.[1]??this.
opened.at(-1)?.name;if(e&&this.handler?.cutShort?.(),e)throw new d.s(`is cut short: it ends inside <${e.slice(0,40)}>`);if(!this.handler)throw new d.s("is cut short: it ends before its first element");
if(this.unclosed!==void 0)throw new d.s(`is not well-formed XML: <${this.unclosed}> is never closed`)}}function H(n){const t=new G(n);let e="",s=0;return{write(i){if(e+=i,!(e.length<s)){if(e=N(e,t),e.
length>r.b1.piece)throw new d.s(`has a tag or CDATA section of more than ${(0,r.lP)(r.b1.piece)}`);s=Math.min(2*e.length,r.b1.piece+1)}},end:()=>t.end(N(e,t))}}})};
