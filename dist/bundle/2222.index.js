"use strict";exports.id=2222,exports.ids=[2222],exports.modules={62222:((L,f,s)=>{s.r(f),s.d(f,{givenFiles:()=>E,performReport:()=>v});var i=s(76760),T=s.n(i),m=s(21112),P=s(28734),c=s(14693),R=s(14359),u=s(41228);
async function E(d){const{inputs:t,workspace:l}=d;if(t.reports.length===0)throw new P.ny(`Mode ${t.mode} needs files.`,`Name them in reports, or as in: tiergate ${t.mode} FILE\u2026`);const r=t.reports.
filter(e=>e.startsWith("!")),h=[],n=[];for(const e of t.reports.filter(a=>!r.includes(a))){const a=await(0,R.l)([e,...r],(0,i.resolve)(l.root,l.base));if(h.push(a),a.length>0)continue;n.push({...(0,m.
Z5)({cause:`${e} matches no file.`,remedy:"Check the path, which starts at the working directory, and that the earlier step wrote it.",category:"VALIDATION_ERROR"}),reports:[{file:e,format:null,error:"\
matches no file"}]})}return{paths:[...new Set(h.flat())],unmatched:n}}async function*v(d){const{settings:t}=d,{root:l,base:r}=t.workspace,h=t.inputs.tiers?.includes("lint"),n=new c.gR(d,{step:null,project:r,
directory:r,expectsLint:h}),e=[],{paths:a,unmatched:_}=await E(t);yield*_;for(const o of(0,c.oc)(a)){const p=(0,u.p)(l,o),{format:I,kind:O,error:D}=await n.read(o,(0,i.isAbsolute)(p)?r:(0,u.p)(l,(0,i.
dirname)(o)));yield{reports:[{file:p,format:I??null,error:D??null}]},e.push({file:p,kind:O}),O||(yield(0,m.Z5)((0,c.O$)(p,D)))}const g=(0,c.cm)(e);yield*g.map(m.Z5),n.addFailedRun();const y=new Set(e.
flatMap(({kind:o})=>o&&o!=="companion"?o:[]));n.tests.failures.length>0&&y.add("tests");const M=(t.inputs.coverageTarget??t.config.coverage.target)||null;yield n.close(M);const A=_.length+g.length>0||
e.some(({kind:o})=>!o);return{reports:{kinds:y,target:M,anyUnreadable:A,anyMutants:n.seen.has("mutant")}}}})};
