"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var M=Object.defineProperty;var lt=Object.getOwnPropertyDescriptor;var dt=Object.getOwnPropertyNames;var ut=Object.prototype.hasOwnProperty;var ft=(T,$)=>{for(var s in $)M(T,s,{get:$[s],enumerable:!0})},ht=(T,$,s,N)=>{if($&&typeof $=="object"||typeof $=="function")for(let m of dt($))!ut.call(T,m)&&m!==s&&M(T,m,{get:()=>$[m],enumerable:!(N=
lt($,m))||N.enumerable});return T};var pt=T=>ht(M({},"__esModule",{value:!0}),T);var Ot={};ft(Ot,{id:()=>gt,ids:()=>$t,modules:()=>mt});module.exports=pt(Ot);const gt=3923,$t=[3923],mt={38362:((T,$,s)=>{s.d($,{Oh:()=>U,xG:()=>X,JC:()=>Y,TW:()=>rt});var N=s(67978),m=s(11239),x=s(89305),
I=s(49203),u=s(76760),j=s(80546),R=s.n(j),h=s(76893);const L=6e4,H=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function D(t){return`-eval "catch(begin code:load_abs([${[...t].
map(o=>o.codePointAt(0)).join(",")}]), 'Elixir.TiergateListener':install() end)"`}const E={runners:["exunit"],onlyWhenKnown:!0,attach(t){const n=(t.env.ERL_AFLAGS??"").replace(H,"").trim(),o=(0,h.$D)(
"elixir",t);(0,h.XL)(o,t);const{status:i}=R().sync("elixirc",["-o",o,(0,u.join)(o,"formatter.ex")],{cwd:t.directory,env:{...t.env,ERL_AFLAGS:n},stdio:"ignore",timeout:L});return i!==0?{}:{ERL_AFLAGS:`${D(
(0,u.join)(o,"Elixir.TiergateListener"))} ${n}`.trim()}}};var C=s(85974),f=s(80144),e=s(73725),r=s(57583);function c({id:t,program:n,flags:o,ownFlag:i,ownSetting:O}){return{runners:[t],attach(v){const y=`${(0,f.
XW)((0,u.join)(v.results,t))}.$$`,A=`if [ "$1" = test ] && [ -z "$${r.gh}" ]; then
  export ${r.gh}=1
  : >${y}.log
  tiergate_report=${y}${r.nQ}
  case " $* " in ${i}) ;; *) ${O} || { shift; set -- test ${o} "$@"; } ;; esac
  ${(0,e._A)(y)}
fi`;return(0,e.gf)({name:n,programs:[n],body:A},v)}}}const l=[c({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),c({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var a=s(73024),d=s(99768),p=s(23175);const g="node",S=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
P={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},W={...P,TURBO_CACHE:"local:r,remote:r"};function F(t){return`tiergate_option=${(0,f.XW)(t)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const z={runners:p.I.flatMap(({id:t,main:n,hooked:o})=>n||o?t:[]),scopes:{jest:[...r.hj,"affected"],vitest:[...r.hj,"affected"],playwright:r.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(t){const{assets:n,results:o,scope:i,env:O}=t,v=(0,h.di)(g,t),y=(0,u.join)(v,"node_modules","tiergate");(0,d.bx)((0,u.join)(n,g),y);const A=(0,u.join)(y,"tiergate-preload.cjs"),w=`--requ\
ire "${A.replace(/["\\]/g,"\\$&")}"`,K=(0,e.gf)({name:g,programs:["node"],body:F(w)},t),it=JSON.stringify({results:o,folder:v,option:w,hasShim:"PATH"in K,hasFiles:i.kind==="files"||(0,h.Wm)(i)!==void 0,
selection:(0,h.Wm)(i)?.folder??null,runners:p.I.flatMap(({id:at,main:b,hooked:ct})=>b?{id:at,main:b.source,hooked:ct}:[])});return(0,a.writeFileSync)(A,`try {
  require('./preload.cjs').listen(${it});
} catch {}
`),{NODE_OPTIONS:`${(O.NODE_OPTIONS??"").replace(S,"").trim()} ${w}`.trim(),NX_DAEMON:O.NX_DAEMON??"false",...K,...Object.values((0,h.rx)(i)).some(Boolean)&&P,...(0,h.Wm)(i)?.maySkip&&W}}},J={runners:[
"phpunit","pest"],attach(t){const n=(0,h.$D)("php",t),o=(0,u.join)(n,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,a.writeFileSync)((0,u.join)(n,"tiergate.ini"),`auto_prepend_file="${o}"
`);const i=t.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...(i===""?[]:(i??"").split(u.delimiter)).filter(y=>(0,u.basename)(y)!==(0,u.basename)(n)),n].join(u.delimiter)}}},B=["pytest","unittest","dj\
ango"],Q="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),V={runners:B,scopes:{pytest:[...r.hj,"affected"]},attach:t=>(0,h.vL)("PYTHONPATH",(0,h.$D)("python",
t),t)},Z={runners:B,onlyWhenKnown:!0,attach(t){const n=(0,f.XW)(t.env.PYTHONPATH?.split(u.delimiter)[0]??""),o=`case :$PYTHONPATH: in *:${n}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${n}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,e.gf)({name:"shim-python",programs:Q,body:o},t)}},k=/-r\S*tiergate_minitest(?:\.rb)?/g,q=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function G(t,n,o){return`${(t??
"").replace(n,"").trim()} ${o}`.trim()}const _={runners:["rspec","minitest"],attach(t){const{RUBYOPT:n,SPEC_OPTS:o}=t.env,i=(0,h.$D)("ruby",t);(0,h.XL)(i,t);const O=/\s/.test(i),v=O?"tiergate_minitest":
(0,u.join)(i,"tiergate_minitest.rb");return{...O&&(0,h.vL)("RUBYLIB",i,t),DISABLE_SPRING:t.env.DISABLE_SPRING??"1",RUBYOPT:G(n,k,`-r${v}`),SPEC_OPTS:G(o,q,`--require ${(0,f.XW)((0,u.join)(i,"tiergate_\
rspec.rb"))}`)}}};var tt=s(17141);const et=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function nt(t){const[,n="",o=null]=et.exec(t)??[],i=(0,u.join)(n,"Cargo.toml");return o&&(0,a.existsSync)(i)&&!(0,a.
readFileSync)(i,"utf8").includes("[[test]]")?o:null}function st(t=[]){const n=t.flatMap(i=>nt(i)??[]);return t.length===0||n.length<t.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,f.jt)(n.flatMap(i=>["--test",i]))} "$@" ;;
  esac`}const ot={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(t){const n=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${r.gh}" ]; then
  export ${r.gh}=$tiergate_runner
  ${st((0,tt.LF)(t.scope,"files")?.files)}
  touch ${(0,f.XW)(t.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,e._A)(`${(0,f.XW)(t.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,e.gf)({name:"shim-cargo",programs:["cargo"],body:n},t)}},U=[z,...l,V,Z,C.j,ot,_,J,m.M,E,I.lf,...x.j];function X(t){if(!(0,N.Ev)(t)||!t.options.listen)return[];const{tools:n,understood:o}=t.
profile;return U.filter(i=>i.runners.some(O=>n.includes(O))||!(o||i.onlyWhenKnown))}function Y(t,n=U){return n.flatMap(({scopes:o={}})=>Object.keys(o).filter(i=>o[i]?.includes(t)))}function rt(t,n,o){
return Y(o,X(t)).includes(n)}}),23923:((T,$,s)=>{s.d($,{TestSelection:()=>C});var N=s(73024),m=s(38362),x=s(26570),I=s(67978),u=s(91522),j=s(11899),R=s(99768),h=s(14111),L=s(53093),H=s(24325);function D(f,e,r){
const c=e.named("skipped");if(c.length===0)return null;if(f.reasons?.length){const{status:a,exit_code:d}=f.steps[0],p=[...f.tests??[]].some(S=>(0,H.N6)(S)||S.flaky);return a==="failed"&&!!d&&!p?"the c\
ommand failed without the unaffected ones, although no test did":null}const l=c.find(({suite:a,file:d})=>e.runsOf(a,"skipped",d)>(r?.suites[a]?.files[d]?.runs??1));return l?`the command now runs ${l.file}\
 more often than when it passed`:null}function E(f){return(0,m.JC)("affected",(0,m.xG)(f)).length>0&&(0,I.Ev)(f)&&f.scope.kind==="all"&&!f.servedBy&&!f.profile.usesGit}class C{fingerprints;context;steps=new Map;around;common;constructor(e,{
history:r,origin:c},l){this.fingerprints=e,this.context=l;const{root:a,change:d,settings:p,host:g}=l,S=new h.Fm(N.realpathSync.native(a),e.ids,e.takenAt);this.around={snapshot:S,history:r,origin:c};const P=d&&
(p.config.prove!=="off"||p.config.burnIn>1),W=new Set(P?new j.wH(d).files().map(({path:F})=>F):[]);this.common={required:W,workflows:(0,x.HE)(a,g.env)}}add(e,r){if(!E(e))return;const{id:c,tier:l,profile:a,
options:d}=e,p=!a.understood||d.setup!==null||l==="integration"||l==="e2e",g=()=>this.fingerprints.filesOf(e);this.steps.set(c,L.s.open({key:r,files:g,runsOtherCode:p,...this.common},this.around))}hasAffectedFile(e){
const r=this.steps.get(e)?.choose(!0);return!!(r&&(r.everything!==null||r.reasons.size>0))}explain(e,r){const c=this.steps.get(e)?.choice();if(!c)return;const l=[...c.unaffected.values()].flat();return Object.
fromEntries([...r.map(a=>[a,"No passing run of it is recorded."]),...l.map(a=>[a,null]),...c.reasons])}async attempt(e,r,c,l){const{host:a}=this.context,d=(0,u.yy)(a,"selection");try{const p=e.writeChoice(
d,{isDryRun:!!a.runsEverything,measuresCoverage:c}),[g,...S]=await l({...r,scope:{kind:"all",selection:{folder:d,maySkip:p}}});return{tests:e,own:g,served:S,recording:await e.readRecording(d)}}finally{
(0,R.hW)(d)}}finish({tests:e,own:r,served:c,recording:l},a=[]){if(!r)return[];const{host:d,redactor:p}=this.context,g={history:this.around.history,redactor:p,isTrusted:!d.cancel.aborted};return[e.finish(
{...r,notes:[...r.notes??[],...a]},l,g),...c]}async run(e,r,c){const l=this.steps.get(e.id);if(!l||!E(e))return c(e);const a=await this.attempt(l,e,r,c),d=a.own&&D(a.own,a.recording,l.record);if(!d||this.
context.host.cancel.aborted)return this.finish(a);const p=await this.attempt(l.withoutRecord(),e,r,c),g=`The step ran again with every test file, because ${d}.`;return this.finish(p,[{code:"history",step:e.
id,text:g}])}}})};
