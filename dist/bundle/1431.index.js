"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var H=Object.defineProperty;var lt=Object.getOwnPropertyDescriptor;var dt=Object.getOwnPropertyNames;var ut=Object.prototype.hasOwnProperty;var ft=(O,f)=>{for(var n in f)H(O,n,{get:f[n],enumerable:!0})},gt=(O,f,n,m)=>{if(f&&typeof f=="object"||typeof f=="function")for(let E of dt(f))!ut.call(O,E)&&E!==n&&H(O,E,{get:()=>f[E],enumerable:!(m=
lt(f,E))||m.enumerable});return O};var pt=O=>gt(H({},"__esModule",{value:!0}),O);var $t={};ft($t,{id:()=>ht,ids:()=>Ot,modules:()=>Et});module.exports=pt($t);const ht=1431,Ot=[1431],Et={38362:((O,f,n)=>{n.d(f,{Oh:()=>W,xG:()=>F,JC:()=>G,TW:()=>ot});var m=n(67978),E=n(11239),y=n(89305),
D=n(49203),a=n(76760),j=n(80546),L=n.n(j),l=n(76893);const R=6e4,M=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function A(t){return`-eval "catch(begin code:load_abs([${[...t].
map(s=>s.codePointAt(0)).join(",")}]), 'Elixir.TiergateListener':install() end)"`}const x={runners:["exunit"],onlyWhenKnown:!0,attach(t){const e=(t.env.ERL_AFLAGS??"").replace(M,"").trim(),s=(0,l.$D)(
"elixir",t);(0,l.XL)(s,t);const{status:r}=L().sync("elixirc",["-o",s,(0,a.join)(s,"formatter.ex")],{cwd:t.directory,env:{...t.env,ERL_AFLAGS:e},stdio:"ignore",timeout:R});return r!==0?{}:{ERL_AFLAGS:`${A(
(0,a.join)(s,"Elixir.TiergateListener"))} ${e}`.trim()}}};var $=n(85974),o=n(80144),c=n(73725),i=n(57583);function d({id:t,program:e,flags:s,ownFlag:r,ownSetting:h}){return{runners:[t],attach(P){const S=`${(0,o.
XW)((0,a.join)(P.results,t))}.$$`,I=`if [ "$1" = test ] && [ -z "$${i.gh}" ]; then
  export ${i.gh}=1
  : >${S}.log
  tiergate_report=${S}${i.nQ}
  case " $* " in ${r}) ;; *) ${h} || { shift; set -- test ${s} "$@"; } ;; esac
  ${(0,c._A)(S)}
fi`;return(0,c.gf)({name:e,programs:[e],body:I},P)}}}const u=[d({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),d({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var g=n(73024),p=n(99768),T=n(23175);const _="node",N=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
v={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},C={...v,TURBO_CACHE:"local:r,remote:r"};function w(t){return`tiergate_option=${(0,o.XW)(t)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const b={runners:T.I.flatMap(({id:t,main:e,hooked:s})=>e||s?t:[]),scopes:{jest:[...i.hj,"affected"],vitest:[...i.hj,"affected"],playwright:i.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(t){const{assets:e,results:s,scope:r,env:h}=t,P=(0,l.di)(_,t),S=(0,a.join)(P,"node_modules","tiergate");(0,p.bx)((0,a.join)(e,_),S);const I=(0,a.join)(S,"tiergate-preload.cjs"),U=`--requ\
ire "${I.replace(/["\\]/g,"\\$&")}"`,X=(0,c.gf)({name:_,programs:["node"],body:w(U)},t),it=JSON.stringify({results:s,folder:P,option:U,hasShim:"PATH"in X,hasFiles:r.kind==="files"||(0,l.Wm)(r)!==void 0,
selection:(0,l.Wm)(r)?.folder??null,runners:T.I.flatMap(({id:at,main:Y,hooked:ct})=>Y?{id:at,main:Y.source,hooked:ct}:[])});return(0,g.writeFileSync)(I,`try {
  require('./preload.cjs').listen(${it});
} catch {}
`),{NODE_OPTIONS:`${(h.NODE_OPTIONS??"").replace(N,"").trim()} ${U}`.trim(),NX_DAEMON:h.NX_DAEMON??"false",...X,...Object.values((0,l.rx)(r)).some(Boolean)&&v,...(0,l.Wm)(r)?.maySkip&&C}}},z={runners:[
"phpunit","pest"],attach(t){const e=(0,l.$D)("php",t),s=(0,a.join)(e,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,g.writeFileSync)((0,a.join)(e,"tiergate.ini"),`auto_prepend_file="${s}"
`);const r=t.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...(r===""?[]:(r??"").split(a.delimiter)).filter(S=>(0,a.basename)(S)!==(0,a.basename)(e)),e].join(a.delimiter)}}},B=["pytest","unittest","dj\
ango"],J="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),Q={runners:B,scopes:{pytest:[...i.hj,"affected"]},attach:t=>(0,l.vL)("PYTHONPATH",(0,l.$D)("python",
t),t)},V={runners:B,onlyWhenKnown:!0,attach(t){const e=(0,o.XW)(t.env.PYTHONPATH?.split(a.delimiter)[0]??""),s=`case :$PYTHONPATH: in *:${e}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${e}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,c.gf)({name:"shim-python",programs:J,body:s},t)}},Z=/-r\S*tiergate_minitest(?:\.rb)?/g,k=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function K(t,e,s){return`${(t??
"").replace(e,"").trim()} ${s}`.trim()}const q={runners:["rspec","minitest"],attach(t){const{RUBYOPT:e,SPEC_OPTS:s}=t.env,r=(0,l.$D)("ruby",t);(0,l.XL)(r,t);const h=/\s/.test(r),P=h?"tiergate_minitest":
(0,a.join)(r,"tiergate_minitest.rb");return{...h&&(0,l.vL)("RUBYLIB",r,t),DISABLE_SPRING:t.env.DISABLE_SPRING??"1",RUBYOPT:K(e,Z,`-r${P}`),SPEC_OPTS:K(s,k,`--require ${(0,o.XW)((0,a.join)(r,"tiergate_\
rspec.rb"))}`)}}};var tt=n(17141);const et=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function nt(t){const[,e="",s=null]=et.exec(t)??[],r=(0,a.join)(e,"Cargo.toml");return s&&(0,g.existsSync)(r)&&!(0,g.
readFileSync)(r,"utf8").includes("[[test]]")?s:null}function st(t=[]){const e=t.flatMap(r=>nt(r)??[]);return t.length===0||e.length<t.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,o.jt)(e.flatMap(r=>["--test",r]))} "$@" ;;
  esac`}const rt={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(t){const e=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${i.gh}" ]; then
  export ${i.gh}=$tiergate_runner
  ${st((0,tt.LF)(t.scope,"files")?.files)}
  touch ${(0,o.XW)(t.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,c._A)(`${(0,o.XW)(t.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,c.gf)({name:"shim-cargo",programs:["cargo"],body:e},t)}},W=[b,...u,Q,V,$.j,rt,q,z,E.M,x,D.lf,...y.j];function F(t){if(!(0,m.Ev)(t)||!t.options.listen)return[];const{tools:e,understood:s}=t.
profile;return W.filter(r=>r.runners.some(h=>e.includes(h))||!(s||r.onlyWhenKnown))}function G(t,e=W){return e.flatMap(({scopes:s={}})=>Object.keys(s).filter(r=>s[r]?.includes(t)))}function ot(t,e,s){
return G(s,F(t)).includes(e)}}),41431:((O,f,n)=>{n.d(f,{TestSelection:()=>x});var m=n(73024),E=n.n(m),y=n(38362),D=n(26570),a=n(67978),j=n(91522),L=n(11899),l=n(99768),R=n(14111),M=n(14381);function A($){
return(0,y.JC)("affected",(0,y.xG)($)).length>0&&(0,a.Ev)($)&&$.scope.kind==="all"&&!$.servedBy&&!$.profile.usesGit}class x{fingerprints;context;steps=new Map;around;common;constructor(o,{history:c,origin:i},d){
this.fingerprints=o,this.context=d;const{root:u,change:g,settings:p,host:T}=d,_=new R.F(m.realpathSync.native(u),o.ids,o.takenAt);this.around={snapshot:_,history:c,origin:i};const N=g&&(p.config.prove!==
"off"||p.config.burnIn>1),v=new Set(N?new L.wH(g).files().map(({path:C})=>C):[]);this.common={required:v,workflows:(0,D.HE)(u,T.env)}}add(o,c){if(!A(o))return;const{id:i,tier:d,profile:u,options:g}=o,
p=!u.understood||g.setup!==null||d==="integration"||d==="e2e",T=()=>this.fingerprints.filesOf(o);this.steps.set(i,new M.s({key:c,files:T,runsOtherCode:p,...this.common},this.around))}hasAffectedFile(o){
const c=this.steps.get(o)?.choose(!0);return!!(c&&(c.everything!==null||c.reasons.size>0))}explain(o,c){const i=this.steps.get(o)?.choice();if(!i)return;const d=[...i.unaffected.values()].flat();return Object.
fromEntries([...c.map(u=>[u,"No passing run of it is recorded."]),...d.map(u=>[u,null]),...i.reasons])}async run(o,c,i){const d=this.steps.get(o.id);if(!d||!A(o))return i(o);const{host:u,redactor:g}=this.
context,p=(0,j.yy)(u,"selection");try{const T=d.writeChoice(p,{isDryRun:!!u.runsEverything,measuresCoverage:c}),[_,...N]=await i({...o,scope:{kind:"all",selection:{folder:p,maySkip:T}}}),v={history:this.
around.history,redactor:g,isTrusted:!u.cancel.aborted};return _?[await d.finish(_,p,v),...N]:[]}finally{(0,l.hW)(p)}}}})};
